#include "camrig/orbit_camera.hpp"
#include "camrig/spring_arm.hpp"
#include "library/obstacles.hpp"

namespace camrig::bindings {
namespace {

struct BoundSpringArm final : BoundObstaclePart<SpringArm> {
  using BoundObstaclePart::BoundObstaclePart;
  bool update(double dt) override {
    Reader in;
    const SpringArmOutput output = updateOrUndo(SpringArmInput{in.vec3(), in.number(), in.number()}, dt);
    Writer() << output << output.length << output.blocked;
    return output.rejected;
  }
};

struct BoundOrbitCamera final : BoundObstaclePart<OrbitCamera> {
  using BoundObstaclePart::BoundObstaclePart;
  bool update(double dt) override {
    Reader in;
    const OrbitCameraOutput output =
        updateOrUndo(OrbitCameraInput{in.vec3(), in.number(), in.number(), in.number()}, dt);
    Writer() << output << output.distance << output.blocked << !output.faded.empty();
    bulk().resize(2 * output.faded.size());
    Writer list(bulk());
    for (const Faded& object : output.faded) list << object.id << object.alpha;
    return output.rejected;
  }
};

}  // namespace

EMSCRIPTEN_BINDINGS(thirdPerson) {
  emscripten::function("createSpringArm", &create<BoundSpringArm, Handle>);
  emscripten::function("createOrbitCamera", &create<BoundOrbitCamera, Handle>);
}

}  // namespace camrig::bindings
