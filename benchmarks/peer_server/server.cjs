// Nine Men's Morris on boardgame.io, with its usual in-memory store, for the load benchmark.
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

const MILLS = (
  "a7 d7 g7,b6 d6 f6,c5 d5 e5,a4 b4 c4,e4 f4 g4,c3 d3 e3,b2 d2 f2,a1 d1 g1," +
  "a1 a4 a7,b2 b4 b6,c3 c4 c5,d1 d2 d3,d5 d6 d7,e3 e4 e5,f2 f4 f6,g1 g4 g7"
)
  .split(",")
  .map((mill) => mill.split(" "));

const menOf = (G, player) => Object.keys(G.board).filter((point) => G.board[point] === player);
const inMill = (G, point) =>
  MILLS.some((mill) => mill.includes(point) && mill.every((p) => G.board[p] === G.board[point]));
const joined = (a, b) =>
  MILLS.some((mill) => mill.includes(a) && mill.includes(b) && (mill[1] === a || mill[1] === b));

function play({ G, playerID }, move) {
  const [, from, to, victim] = /^(?:(..)-)?(..)(?:x(..))?$/.exec(move);
  if (G.board[to] !== null || Boolean(from) === G.unplaced[playerID] > 0) return INVALID_MOVE;
  if (from) {
    const reaches = joined(from, to) || menOf(G, playerID).length === 3;
    if (G.board[from] !== playerID || !reaches) return INVALID_MOVE;
    G.board[from] = null;
  } else {
    G.unplaced[playerID] -= 1;
  }
  G.board[to] = playerID;
  if (inMill(G, to) !== Boolean(victim)) return INVALID_MOVE;
  if (victim) {
    const theirs = menOf(G, playerID === "0" ? "1" : "0");
    const loose = theirs.filter((point) => !inMill(G, point));
    if (!(loose.length ? loose : theirs).includes(victim)) return INVALID_MOVE;
    G.board[victim] = null;
  }
}

const morris = {
  name: "morris",
  setup: () => ({
    board: Object.fromEntries(MILLS.flat().map((point) => [point, null])),
    unplaced: [9, 9],
  }),
  moves: { play },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => ["0", "1"].some((player) => menOf(G, player).length + G.unplaced[player] < 3),
  disableUndo: true,
};

Server({ games: [morris], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`port ${appServer.address().port}`));
