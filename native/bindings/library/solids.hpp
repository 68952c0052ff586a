/// The shapes of a `World` and a `Volume`. web/src/library/solids.ts is the other side.
#pragma once

#include "camrig/world.hpp"
#include "shared/exchange.hpp"

namespace camrig::bindings {

inline Box readBox() {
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

}  // namespace camrig::bindings
