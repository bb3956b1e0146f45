// A coarse grid of nearly square cells over the picture, with a border of one. Its nodes are packed row after row in a buffer.
// The buffer is 128 by 48, and the pass that draws the cells has as many sprites.
// The cells are most of the scene's cost, but with a third fewer the crests wobble.
const int ROW = 128;

ivec2 cellCounts() {
  int across = int(clamp(sqrt(5200.0 * heroSize.x / heroSize.y), 16.0, 320.0));
  return ivec2(across, 6144 / (across + 3) - 3);
}

ivec2 texelOf(ivec2 node, ivec2 counts) {
  int index = node.x + 1 + (node.y + 1) * (counts.x + 3);
  return ivec2(index % ROW, index / ROW);
}

ivec2 nodeOf(ivec2 texel, ivec2 counts) {
  int index = texel.x + texel.y * ROW;
  return ivec2(index % (counts.x + 3), index / (counts.x + 3)) - 1;
}
