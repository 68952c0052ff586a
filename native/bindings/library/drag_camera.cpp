#include "camrig/drag_camera.hpp"

#include "library/part.hpp"

namespace camrig::bindings {
namespace {

std::optional<Vec2> readPointer(Reader& in) {
  const bool isPresent = in.flag();
  const Vec2 pixel = in.vec2();
  return isPresent ? std::optional(pixel) : std::nullopt;
}

struct BoundDragCamera final : BoundPartOf<DragCamera> {
  bool update(double dt) override {
    Reader in;
    const DragPose pose = part.update({in.vec2(), readPointer(in), readPointer(in), readPointer(in),
                                       in.number(), in.number(), in.number(), in.vec2(), in.vec3()},
                                      dt);
    Writer() << pose << pose.focus << pose.viewHeight << pose.distance << pose.velocity << pose.blocked;
    return pose.rejected;
  }
};

}  // namespace

EMSCRIPTEN_BINDINGS(drag_camera) {
  using emscripten::function;
  function("createDragCamera", &create<BoundDragCamera>);
  function(
      "setDragBounds", +[](Handle camera, Handle region) {
        partOf<DragCamera>(camera).setBounds(region != 0 ? std::optional(valueOf<Region>(region))
                                                         : std::nullopt);
      });
  function(
      "dragPointAt", +[](Handle camera) { Writer() << partOf<DragCamera>(camera).pointAt(Reader().vec2()); });
  function(
      "moveDragCamera", +[](Handle camera) { partOf<DragCamera>(camera).moveTo(Reader().vec3()); });
}

}  // namespace camrig::bindings
