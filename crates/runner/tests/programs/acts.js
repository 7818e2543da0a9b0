const [act, n] = require("fs").readFileSync(0, "utf8").trim().split(" ");
const depth = (left) => (left === 0 ? 0 : depth(left - 1) + 1);

if (act === "recurse") console.log(depth(Number(n)));
if (act === "hog") for (const all = []; ; ) all.push(new Array(100000).fill(1));
if (act === "throw") throw new Error("oops");
