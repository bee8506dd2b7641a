//! Restoring a backup: a merge, followed by the user's choices of who is on this device.

use std::collections::BTreeMap;

use tictactoe_protocol::{MOST_PLAYERS, Origin, PlayerId, Refusal};

use super::{Clock, Family, Presence, names};

/// A restore that is being previewed. Making one changes nothing on the device.
pub(crate) struct Restore {
    /// The device's family merged with the backup, before any choice is applied.
    merged: Family,
    /// The players who are on the device or in the backup, those on the device first.
    pub players: Vec<RestoredPlayer>,
}

/// One player of the device or of the backup, and what is to become of them.
pub(crate) struct RestoredPlayer {
    /// Their id in the merged family.
    pub id: PlayerId,
    pub origin: Origin,
    pub is_in_the_backup: bool,
    /// Whether they are to be on the device afterwards.
    pub is_brought: bool,
    /// The players on the device who may be the same person.
    pub may_be: Vec<PlayerId>,
    pub joined_with: Option<PlayerId>,
}

impl Restore {
    pub fn new(local: &Family, mut backup: Family) -> Self {
        // A first launch makes a player. If nothing was ever done as that player, the restore drops
        // them, whether they are on this device or in the backup.
        let mut merged = local.clone();
        if let [only] = local.present_players()[..]
            && local.is_untouched(only)
            && !backup.knows(only)
        {
            merged.discard(only);
        } else if let Some(&first) = backup.present_players().first()
            && backup.is_untouched(first)
            && !local.knows(first)
        {
            backup.discard(first);
        }
        let (ours, theirs) = (presences(&merged), presences(&backup));
        let first_players =
            [&merged, &backup].map(|family| family.present_players().first().copied());
        merged.merge(backup);

        let (ours, theirs) = (resolved(&merged, ours), resolved(&merged, theirs));
        let mut players = Vec::new();
        for (&id, player) in &merged.players {
            let is_present = |presence: &Presence| *presence == Presence::Present;
            let [here, there] = [&ours, &theirs].map(|all| all.get(&id).map(is_present));
            let origin = match (here, there) {
                (Some(true), Some(false)) => Origin::RemovedThere,
                (Some(true), _) => Origin::Here,
                (Some(false), Some(true)) => Origin::RemovedHere,
                (None, Some(true)) => Origin::New,
                _ => continue,
            };
            let person = RestoredPlayer {
                id,
                origin,
                is_in_the_backup: there.is_some(),
                is_brought: here == Some(true),
                may_be: Vec::new(),
                joined_with: None,
            };
            players.push(((!person.is_brought, player.added), person));
        }
        players.sort_by_key(|&(order, _)| order);
        let players = players.into_iter().map(|(_, person)| person).collect();
        let mut restore = Self { merged, players };
        restore.bring_the_new();
        restore.suggest_joins(first_players);
        restore
    }

    /// The family as it would be with everyone brought and nobody joined.
    pub fn merged(&self) -> &Family {
        &self.merged
    }

    /// How many players the device would have.
    pub fn player_count(&self) -> usize {
        self.players.iter().filter(|it| it.is_brought && it.joined_with.is_none()).count()
    }

    pub fn bring(&mut self, id: PlayerId, is_brought: bool) -> Result<(), Refusal> {
        let index = self.index(id).filter(|&index| self.players[index].origin != Origin::Here);
        self.choose(index.ok_or(Refusal::NoSuchPlayer)?, is_brought, None)
    }

    pub fn join(&mut self, id: PlayerId, with: Option<PlayerId>) -> Result<(), Refusal> {
        let index = self.index(id).ok_or(Refusal::NoSuchPlayer)?;
        let may_be = &self.players[index].may_be;
        if may_be.is_empty() || with.is_some_and(|with| !may_be.contains(&with)) {
            return Err(Refusal::NoSuchPlayer);
        }
        // One person on this device can be only one of the people in the backup.
        let rival = self.players.iter().position(|it| with.is_some() && it.joined_with == with);
        self.choose_separately(index);
        if let Some(rival) = rival {
            self.choose_separately(rival);
        }
        if with.is_some() { self.choose(index, true, with) } else { Ok(()) }
    }

    /// The family that the device would have after the restore.
    pub fn result(&self, local: &Family, clock: &Clock) -> Family {
        let mut family = self.merged.clone();
        let ours = resolved(&family, presences(local));
        // A removal on another device never removes anyone here unless the user agrees, and a
        // backup never brings back anyone who was removed here unless the user asks.
        for (&id, player) in &mut family.players {
            let person = self.players.iter().find(|person| person.id == id);
            let presence = match (person, ours.get(&id)) {
                (Some(person), _) if person.is_brought => Presence::Present,
                (_, Some(Presence::Present)) => Presence::Removed,
                (_, Some(&presence)) => presence,
                (None, None) if local.last_removed().is_none() => player.presence.value,
                // Only one removal can be undone, and a player who is left out should not use it up.
                (_, None) => Presence::Deleted,
            };
            player.presence.set(presence, clock);
        }
        for person in &self.players {
            // A player here who has a name keeps it and their picture. An unnamed one takes the backup's.
            match person.joined_with {
                Some(here) if family.player(here).name.value.is_empty() => {
                    family.join(person.id, here, clock)
                }
                Some(here) => family.join(here, person.id, clock),
                None => {}
            }
        }
        let mut keep_faces = local.present_players();
        keep_faces.retain(|&id| family.player(id).face.value == local.player(id).face.value);
        family.repair(&Vec::from_iter(keep_faces.into_iter().map(|id| family.resolve(id))));
        family.erase_deleted_players(|_| true);
        family
    }

    /// Brings as many of the new players as there is room for.
    fn bring_the_new(&mut self) {
        for index in 0..self.players.len() {
            if self.players[index].origin == Origin::New {
                self.choose_separately(index);
            }
        }
    }

    /// Brings a player as a person of their own, if there is room.
    fn choose_separately(&mut self, index: usize) {
        (self.players[index].is_brought, self.players[index].joined_with) = (false, None);
        self.players[index].is_brought = self.player_count() < MOST_PLAYERS;
    }

    fn choose(
        &mut self,
        index: usize,
        is_brought: bool,
        joined_with: Option<PlayerId>,
    ) -> Result<(), Refusal> {
        let person = &self.players[index];
        let others =
            self.player_count() - usize::from(person.is_brought && person.joined_with.is_none());
        match others + usize::from(is_brought && joined_with.is_none()) {
            0 => return Err(Refusal::LastPlayer),
            1..=MOST_PLAYERS => {}
            _ => return Err(Refusal::TooManyPlayers { limit: MOST_PLAYERS }),
        }
        (self.players[index].is_brought, self.players[index].joined_with) =
            (is_brought, joined_with);
        Ok(())
    }

    /// A new player may be someone who is only on this device, if the two have the same name or one
    /// of them is a device's first player and has no name.
    fn suggest_joins(&mut self, first_players: [Option<PlayerId>; 2]) {
        let name = |id: PlayerId| &self.merged.player(id).name.value;
        let is_unnamed_first = |id| name(id).is_empty() && first_players.contains(&Some(id));
        let only_here = self.players.iter().filter(|person| !person.is_in_the_backup);
        let only_here: Vec<PlayerId> = only_here.map(|person| person.id).collect();
        for new in self.players.iter_mut().filter(|person| person.origin == Origin::New) {
            new.may_be.clone_from(&only_here);
            new.may_be.retain(|&here| {
                names::are_same(name(here), name(new.id))
                    || is_unnamed_first(here)
                    || is_unnamed_first(new.id)
            });
        }
    }

    fn index(&self, id: PlayerId) -> Option<usize> {
        self.players.iter().position(|person| person.id == id)
    }
}

fn presences(family: &Family) -> Vec<(PlayerId, Presence)> {
    family.players.iter().map(|(&id, player)| (id, player.presence.value)).collect()
}

/// The same presences under the merged family's ids. A joined player is present if either half was.
fn resolved(merged: &Family, all: Vec<(PlayerId, Presence)>) -> BTreeMap<PlayerId, Presence> {
    let mut resolved = BTreeMap::new();
    for (id, presence) in all {
        let known = resolved.entry(merged.resolve(id)).or_insert(presence);
        *known = presence.min(*known);
    }
    resolved
}
