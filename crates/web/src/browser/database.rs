//! Keeps the files in IndexedDB. Each change is one transaction, so a kill leaves all of it or none.
//!
//! A request may never be answered: iOS drops the connections of a page in the background. So each
//! has a time limit, and once one has run out nothing more is asked until [`probe`] is answered.

use js_sys::{Array, Function, Math, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Event, IdbDatabase, IdbRequest, IdbTransaction, IdbTransactionMode};

use super::{Events, window, within};
use crate::files::Files;

const FILES: &str = "files";
/// The name of a store, and of its one value: a random number that each change replaces.
const REVISION: &str = "revision";
const FIRST_LIMIT_MILLIS: u32 = 5000;
const LONGEST_LIMIT_MILLIS: u32 = 40_000;

pub struct Database {
    name: String,
    /// Opened again after any failure: Safari drops the connections of a page in the background.
    connection: Option<IdbDatabase>,
    /// The revision that the files in memory come from.
    revision: Option<f64>,
    /// The one to follow it. A change that was reported as failed may have left it all the same.
    next: f64,
    /// It doubles each time that it runs out, so that a slow device can finish a large change.
    limit_millis: u32,
    is_stalled: bool,
}

pub enum Failure {
    /// The storage is full, locked, gone or silent.
    Refused,
    /// Another tab has stored something since this one read the files.
    Overtaken,
}

impl From<JsValue> for Failure {
    fn from(_: JsValue) -> Self {
        Self::Refused
    }
}

impl Database {
    pub fn new(name: String) -> Self {
        Self {
            name,
            connection: None,
            revision: None,
            next: Math::random(),
            limit_millis: FIRST_LIMIT_MILLIS,
            is_stalled: false,
        }
    }

    pub fn has_been_written(&self) -> bool {
        self.revision.is_some()
    }

    pub fn is_stalled(&self) -> bool {
        self.is_stalled
    }

    /// Carries on after a stall, with the connection that [`probe`] gave.
    pub fn resume(&mut self, connection: IdbDatabase) {
        self.disconnect();
        (self.connection, self.is_stalled) = (Some(connection), false);
    }

    /// Fetches whatever `files` still lacks. A file that cannot be read stays unfetched.
    pub async fn load(&mut self, files: &mut Files) {
        if !files.is_listed() {
            self.attempt(async |database| database.try_to_list(files).await).await.ok();
        }
        let names = files.unfetched();
        if !names.is_empty() && self.fetch(&names, files).await.is_err() && names.len() > 1 {
            // One file that cannot be read fails its whole transaction.
            for name in names {
                self.fetch(&[name], files).await.ok();
            }
        }
    }

    pub async fn store(&mut self, files: &mut Files) -> Result<(), Failure> {
        self.attempt(async |database| database.try_to_store(files).await).await?;
        self.limit_millis = FIRST_LIMIT_MILLIS;
        Ok(())
    }

    async fn fetch(&mut self, names: &[String], files: &mut Files) -> Result<(), Failure> {
        self.attempt(async |database| database.try_to_fetch(names, files).await).await
    }

    /// Does the work within the time limit. If it is refused, tries once more on a new connection.
    async fn attempt(
        &mut self,
        mut work: impl AsyncFnMut(&mut Self) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        for _ in 0..2 {
            if self.is_stalled {
                break;
            }
            match within(self.limit_millis, work(self)).await {
                Some(Err(Failure::Refused)) => {}
                Some(outcome) => return outcome,
                None => {
                    self.is_stalled = true;
                    self.limit_millis = LONGEST_LIMIT_MILLIS.min(2 * self.limit_millis);
                }
            }
            self.disconnect();
        }
        Err(Failure::Refused)
    }

    async fn try_to_list(&mut self, files: &mut Files) -> Result<(), Failure> {
        let transaction = self.begin(IdbTransactionMode::Readonly).await?;
        self.revision = revision(&transaction).await?;
        let names = answer(&transaction.object_store(FILES)?.get_all_keys()?).await?;
        files.listed(Array::from(&names).iter().filter_map(|name| name.as_string()));
        Ok(())
    }

    async fn try_to_fetch(&mut self, names: &[String], files: &mut Files) -> Result<(), Failure> {
        let store = self.begin(IdbTransactionMode::Readonly).await?.object_store(FILES)?;
        let requests = names.iter().map(|name| store.get(&name.into()));
        let requests: Vec<_> = requests.collect::<Result<_, _>>()?;
        // They are answered in order.
        if let Some(last) = requests.last() {
            answer(last).await?;
        }
        for (name, request) in names.iter().zip(requests) {
            let found = request.result()?;
            // Anything but bytes is a damaged file.
            let bytes = found.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default();
            files.fetched(name.clone(), (!found.is_undefined()).then_some(bytes));
        }
        Ok(())
    }

    async fn try_to_store(&mut self, files: &mut Files) -> Result<(), Failure> {
        let transaction = self.begin(IdbTransactionMode::Readwrite).await?;
        let mut end = Events::of(&transaction, ["complete", "abort"]);
        match revision(&transaction).await? {
            found if found == self.revision || found == Some(self.next) => {}
            None => files.note_cleared(),
            Some(_) => return Err(Failure::Overtaken),
        }
        self.write(&transaction, files).inspect_err(|_| drop(transaction.abort()))?;
        end.next("complete").await.ok_or(Failure::Refused)?;
        self.revision = Some(std::mem::replace(&mut self.next, Math::random()));
        Ok(())
    }

    fn write(&self, transaction: &IdbTransaction, files: &Files) -> Result<(), JsValue> {
        let store = transaction.object_store(FILES)?;
        for (name, bytes) in files.changes() {
            match bytes {
                Some(bytes) => store.put_with_key(&Uint8Array::from(bytes), &name.into())?,
                None => store.delete(&name.into())?,
            };
        }
        transaction.object_store(REVISION)?.put_with_key(&self.next.into(), &REVISION.into())?;
        transaction.unchecked_ref::<Transaction>().commit()
    }

    async fn begin(&mut self, mode: IdbTransactionMode) -> Result<IdbTransaction, Failure> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => connect(&self.name).await?,
        };
        Ok(transaction(self.connection.insert(connection), mode)?)
    }

    fn disconnect(&mut self) {
        if let Some(connection) = self.connection.take() {
            connection.close();
        }
    }
}

#[wasm_bindgen]
extern "C" {
    type Transaction;
    /// Saves waiting for each write's answer. web-sys has it only as deprecated, which it is not.
    #[wasm_bindgen(method, catch)]
    fn commit(transaction: &Transaction) -> Result<(), JsValue>;
}

/// Gives a connection if the database answers again. It needs no [`Database`], so that play can go
/// on while it waits.
pub async fn probe(name: &str) -> Option<IdbDatabase> {
    let ask = async {
        let connection = connect(name).await.ok()?;
        // One that may write waits for every earlier transaction, as the next change will.
        revision(&transaction(&connection, IdbTransactionMode::Readwrite).ok()?).await.ok()?;
        Some(connection)
    };
    within(2 * FIRST_LIMIT_MILLIS, ask).await.flatten()
}

async fn connect(name: &str) -> Result<IdbDatabase, Failure> {
    let request = window().indexed_db()?.ok_or(Failure::Refused)?.open_with_u32(name, 1)?;
    // This outlives the wait. A request that was given up on may still create the database, and
    // one that is created without its stores never gets them.
    request.set_onupgradeneeded(Some(&CREATE_STORES.with(Clone::clone)));
    Ok(answer(&request).await?.into())
}

thread_local! {
    static CREATE_STORES: Function =
        Closure::<dyn Fn(Event)>::new(create_stores).into_js_value().unchecked_into();
}

fn create_stores(upgrade: Event) {
    let request = upgrade.target().map(JsCast::unchecked_into::<IdbRequest>);
    if let Some(Ok(database)) = request.map(|request| request.result().map(IdbDatabase::from)) {
        for store in [FILES, REVISION] {
            database.create_object_store(store).ok();
        }
    }
}

fn transaction(
    connection: &IdbDatabase,
    mode: IdbTransactionMode,
) -> Result<IdbTransaction, JsValue> {
    let stores = Array::of2(&FILES.into(), &REVISION.into());
    connection.transaction_with_str_sequence_and_mode(&stores, mode)
}

async fn revision(transaction: &IdbTransaction) -> Result<Option<f64>, Failure> {
    Ok(answer(&transaction.object_store(REVISION)?.get(&REVISION.into())?).await?.as_f64())
}

async fn answer(request: &IdbRequest) -> Result<JsValue, Failure> {
    Events::of(request, ["success", "error"]).next("success").await.ok_or(Failure::Refused)?;
    Ok(request.result()?)
}
