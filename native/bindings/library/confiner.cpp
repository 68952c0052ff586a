#include "camrig/confiner.hpp"

#include "library/part.hpp"
#include "shared/lists.hpp"

namespace camrig::bindings {
namespace {

const Region& regionOf(Handle region) { return valueOf<Region>(region); }

Ring readRing(Reader& in) {
  Ring ring(in.whole());
  for (Vec2& point : ring) point = in.vec2();
  return ring;
}

Handle createRegion() {
  Reader in(bulk());
  std::vector<Polygon> polygons(in.whole());
  for (Polygon& polygon : polygons) {
    polygon.holes.resize(in.whole() - 1);
    polygon.outline = readRing(in);
    for (Ring& hole : polygon.holes) hole = readRing(in);
  }
  return release(Region::create(polygons));
}

void writePolygons(Handle region) {
  bulk().clear();
  appendCount(regionOf(region).polygons().size());
  for (const Polygon& polygon : regionOf(region).polygons()) appendPolygon(polygon);
}

void writeLegalCenters(Handle region) {
  const View view = Reader().view();
  const std::vector<Ring> rings = regionOf(region).legalCenters(view.size, view.roll);
  bulk().clear();
  appendCount(rings.size());
  for (const Ring& ring : rings) appendRing(ring);
}

void writeBounds(Handle region) {
  Writer() << regionOf(region).bounds().min << regionOf(region).bounds().max;
}
bool containsPoint(Handle region) { return regionOf(region).contains(Reader().vec2()); }
bool containsView(Handle region) { return regionOf(region).contains(Reader().view()); }
void writeAreaOutside(Handle region) { Writer() << regionOf(region).areaOutside(Reader().view()); }

void writeLargestView(Handle region) {
  Reader in;
  const double aspect = in.number();
  Writer() << regionOf(region).largestView(aspect, in.number());
}

bool confineView(Handle region, std::uint32_t method) {
  const Confinement result = confine(regionOf(region), Reader().view(), {static_cast<ConfineMethod>(method)});
  Writer() << result.center;
  return result.fits;
}

void writeMoves(Writer& out, const ConfineMoves& moves) {
  out << static_cast<double>(moves.size());
  for (const ConfineMove& move : moves) {
    out << static_cast<int>(move.corner) << move.point << move.pull << move.center << move.halved;
  }
}

bool confineByCorners(Handle region, std::uint32_t switches) {
  ConfineMoves moves;
  const CornerLoop loop{.diagonalOrder = (switches & 1) != 0, .halfStep = (switches & 2) != 0};
  const Confinement result = confineCorners(regionOf(region), Reader().view(), loop, &moves);
  writeMoves(Writer() << result.center, moves);
  return result.fits;
}

struct BoundConfiner final : BoundPartOf<Confiner> {
  explicit BoundConfiner(Handle region) : BoundPartOf(Confiner(regionOf(region))) {}
  bool update(double dt) override {
    Reader in;
    const View wanted = in.view();
    const ConfinedView output = part.update(wanted, dt, in.vec2());
    Writer() << output << output.fits;
    return output.rejected;
  }
};

void setConfinerRegion(Handle confiner, Handle region) {
  partOf<Confiner>(confiner).setRegion(regionOf(region));
}

void writeConfinerMoves(Handle confiner) {
  Writer out;
  writeMoves(out, partOf<Confiner>(confiner).moves());
}

}  // namespace

EMSCRIPTEN_BINDINGS(confiner) {
  using emscripten::function;
  function("createRegion", &createRegion);
  function("writePolygons", &writePolygons);
  function("writeLegalCenters", &writeLegalCenters);
  function("writeBounds", &writeBounds);
  function("containsPoint", &containsPoint);
  function("containsView", &containsView);
  function("writeAreaOutside", &writeAreaOutside);
  function("writeLargestView", &writeLargestView);
  function("confineView", &confineView);
  function("confineByCorners", &confineByCorners);
  function("createConfiner", &create<BoundConfiner, Handle>);
  function("setConfinerRegion", &setConfinerRegion);
  function("writeConfinerMoves", &writeConfinerMoves);
}

}  // namespace camrig::bindings
