/// Parts that ask a `World`, or a JavaScript object, about obstacles. web/src/library/obstacles.ts is the
/// other side.
#pragma once

#include "camrig/world.hpp"
#include "library/part.hpp"

namespace camrig::bindings {

/// A part's obstacles, which it keeps alive.
class ObstacleSource {
 public:
  /// Handle 0 stands for the JavaScript object of whichever part is updating.
  explicit ObstacleSource(Handle world);

  [[nodiscard]] const Obstacles& obstacles() const { return *obstacles_; }
  [[nodiscard]] bool isScript() const { return isScript_; }
  /// Whether JavaScript's `cast` has thrown, or returned rubbish, during this update.
  [[nodiscard]] static bool scriptFailed();

 private:
  std::shared_ptr<const Obstacles> obstacles_;
  bool isScript_;
};

template <class Part>
struct BoundObstaclePart : BoundPartOf<Part> {
  explicit BoundObstaclePart(Handle world) : BoundObstaclePart(ObstacleSource(world)) {}
  explicit BoundObstaclePart(const ObstacleSource& from)
      : BoundPartOf<Part>(Part(from.obstacles())), source(from), before(this->part) {}

  /// Updates the part, and takes the frame back if JavaScript failed in it.
  template <class Input>
  auto updateOrUndo(const Input& input, double dt) {
    if (!source.isScript()) return this->part.update(input, dt);
    before = this->part;
    const auto output = this->part.update(input, dt);
    if (!ObstacleSource::scriptFailed()) return output;
    this->part = before;
    return decltype(output){};
  }

  ObstacleSource source;
  Part before;
};

}  // namespace camrig::bindings
