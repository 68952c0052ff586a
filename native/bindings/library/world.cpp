#include "camrig/world.hpp"

#include "camrig/confiner_3d.hpp"
#include "library/part.hpp"

namespace camrig::bindings {
namespace {

World& worldOf(Handle world) { return *valueOf<std::shared_ptr<World>>(world); }

std::uint32_t idOrZero(const Result<std::uint32_t>& id) { return report(id.status()) ? *id : 0; }

Box readBox() {
  Reader in;
  return {in.vec3(), in.vec3(), in.quat()};
}

/// Takes over the bulk numbers, which can be large: the positions, then the indices as 32-bit integers.
struct BulkMesh {
  std::vector<double> numbers = std::move(bulk());
  Mesh mesh;

  BulkMesh(std::size_t positions, std::size_t indices)
      : mesh{{reinterpret_cast<const Vec3*>(numbers.data()), positions},
             {reinterpret_cast<const std::uint32_t*>(numbers.data() + 3 * positions), indices}} {
    static_assert(sizeof(Vec3) == 3 * sizeof(double));
  }
};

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

struct BoundConfiner3D final : BoundPartOf<Confiner3D> {
  explicit BoundConfiner3D(Handle volume) : BoundPartOf(Confiner3D(valueOf<Volume>(volume))) {}
  bool update(double dt) override {
    const Confiner3DOutput output = part.update({Reader().vec3()}, dt);
    Writer() << output.position << output.correction << output.confined;
    return output.rejected;
  }
};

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

  function(
      "createBoxVolume", +[] { return release(Volume::box(readBox())); });
  function(
      "createSphereVolume", +[](double radius) { return release(Volume::sphere(Reader().vec3(), radius)); });
  function(
      "createMeshVolume", +[](std::size_t positions, std::size_t indices) {
        return release(Volume::mesh(BulkMesh(positions, indices).mesh));
      });
  function(
      "pullToVolume", +[](Handle volume) { Writer() << valueOf<Volume>(volume).pull(Reader().vec3()); });
  function("createConfiner3D", &create<BoundConfiner3D, Handle>);
  function(
      "setConfinerVolume", +[](Handle confiner, Handle volume) {
        partOf<Confiner3D>(confiner).setVolume(valueOf<Volume>(volume));
      });
}

}  // namespace camrig::bindings
