#include "camrig/confiner_3d.hpp"

#include "library/part.hpp"
#include "library/solids.hpp"

namespace camrig::bindings {
namespace {

struct BoundConfiner3D final : BoundPartOf<Confiner3D> {
  explicit BoundConfiner3D(Handle volume) : BoundPartOf(Confiner3D(valueOf<Volume>(volume))) {}
  bool update(double dt) override {
    const Confiner3DOutput output = part.update({Reader().vec3()}, dt);
    Writer() << output.position << output.correction << output.confined;
    return output.rejected;
  }
};

}  // namespace

EMSCRIPTEN_BINDINGS(confiner_3d) {
  using emscripten::function;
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
