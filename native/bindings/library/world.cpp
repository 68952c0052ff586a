#include "camrig/world.hpp"

#include "library/solids.hpp"

namespace camrig::bindings {
namespace {

World& worldOf(Handle world) { return *valueOf<std::shared_ptr<World>>(world); }

std::uint32_t idOrZero(const Result<std::uint32_t>& id) { return report(id.status()) ? *id : 0; }

std::uint32_t addBox(Handle world, std::uint32_t layers, bool transparent) {
  return idOrZero(worldOf(world).addBox(readBox(), {layers, transparent}));
}

std::uint32_t addMesh(Handle world, std::size_t positions, std::size_t indices, std::uint32_t layers,
                      bool transparent) {
  return idOrZero(worldOf(world).addMesh(BulkMesh(positions, indices).mesh, {layers, transparent}));
}

bool moveObject(Handle world, std::uint32_t id, bool turns) {
  Reader in;
  const Vec3 position = in.vec3();
  return report(worldOf(world).move(id, position, turns ? std::optional(in.quat()) : std::nullopt));
}

bool castInWorld(Handle world, double radius, std::uint32_t mask, bool solidOnly) {
  Reader in;
  const Vec3 from = in.vec3();
  const Vec3 to = in.vec3();
  const std::optional<Hit> hit = solidOnly ? worldOf(world).castSolid(from, to, radius, mask)
                                           : worldOf(world).cast(from, to, radius, mask);
  if (hit) Writer() << hit->distance << hit->normal << hit->id << hit->transparent;
  return hit.has_value();
}

bool nearestInWorld(Handle world, double radius, std::uint32_t mask) {
  const std::optional<Contact> found = worldOf(world).nearest(Reader().vec3(), {radius, mask});
  if (found) Writer() << found->point << found->distance << found->normal << found->id << found->transparent;
  return found.has_value();
}

}  // namespace

EMSCRIPTEN_BINDINGS(world) {
  using emscripten::function;
  function(
      "createWorld", +[] { return release(Result(std::make_shared<World>())); });
  function(
      "maxTriangles", +[] { return maxTriangles; });
  function(
      "countTriangles", +[](Handle world) { return worldOf(world).triangleCount(); });
  function("addBox", &addBox);
  function("addMesh", &addMesh);
  function("moveObject", &moveObject);
  function(
      "removeObject", +[](Handle world, std::uint32_t id) { return report(worldOf(world).remove(id)); });
  function("castInWorld", &castInWorld);
  function("nearestInWorld", &nearestInWorld);
}

}  // namespace camrig::bindings
