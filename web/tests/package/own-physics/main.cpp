// Uses its own `Obstacles` and a `World` through the base class. Whole-program flags that reach only Camrig's
// files would send both to `World`.
#include <camrig/world.hpp>
#include <cstdio>

using namespace camrig;

struct Physics : Obstacles {
  std::optional<Hit> cast(const Vec3&, const Vec3&, double, std::uint32_t) const override {
    return Hit{1.0, {0, 0, -1}, 7};
  }
};

[[gnu::noinline]] void report(const Obstacles& obstacles) {
  std::vector<std::uint32_t> transparent;
  obstacles.findTransparent({0, 0, 0}, {0, 0, 5}, {}, transparent);
  const std::optional<Hit> hit = obstacles.castSolid({0, 0, 0}, {0, 0, 5}, 0, allLayers);
  std::printf("solid at %g, %zu transparent\n", hit ? hit->distance : -1.0, transparent.size());
}

int main() {
  World world;
  if (!world.addBox({{0, 0, 4}, {2, 2, 2}})) return 1;
  report(Physics());
  report(world);
}
