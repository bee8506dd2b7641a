### British English: only what differs from en-US.ftl, which this is laid over.
### A say- or how- message must sound the same as the American one, since both play one clip.

game-classic = Noughts and Crosses
coin-flip = Coin toss
drawn-classic = It's a draw!

square-center = centre
board-center = centre board

lesson-squares = Centre, corner, edge

say-squares-centre = The centre is the square in the very middle. Tap the centre.
say-squares-four = Yes! The centre is in four lines.
say-squares-order = With nothing better to do, take the centre, or else a corner.
say-open-centre = O starts in the centre. Find a safe square.
say-open-rule = Remember: reply in the centre. If it is taken, reply in a corner.

how-misere-3 = A tip: start in the centre, then always play opposite the last move.
best-misere = It is a draw, but only if the first player starts in the centre.
fine-three-mens-morris = A diagonal slide must start or end at the centre. The first piece may go on the centre. It is a draw when the same position comes up three times, or after 40 slides, counting both players'.
best-three-mens-morris = The first player wins, by starting in the centre.

word-other-name-title = Tic-tac-toe
word-other-name = The name of this game in America.

show-licenses = Show the licences
hide-licenses = Hide the licences
say-wrong-centre = That is the centre.
colour = Colour
