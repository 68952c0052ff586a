#include "camrig/orbit_camera.hpp"

#include "support/brute_force.hpp"

namespace camrig::test {
namespace {

using Method = OrbitMethod;
constexpr double frame = 1.0 / 60;

OrbitCamera makeOrbit(const Obstacles& obstacles, const OrbitCameraSettings& settings = {}) {
  OrbitCamera orbit(obstacles);
  EXPECT_TRUE(orbit.configure(settings));
  return orbit;
}

OrbitCameraOutput hold(OrbitCamera& orbit, double seconds, const OrbitCameraInput& input = {}) {
  OrbitCameraOutput output;
  for (long step = 0; step < std::lround(seconds * 60); ++step) output = orbit.update(input, frame);
  return output;
}

TEST(OrbitCamera, CirclesThePivotAndLooksAtItFromAnyDirection) {
  const World world;
  Random random(1);
  for (int index = 0; index < 300; ++index) {
    const Vec3 direction = randomVector(random, 2) * Vec3{index % 2, index % 3, 1};
    const OrbitCameraInput input{randomVector(random, 9), random.uniform(-400, 400),
                                 random.uniform(-120, 120)};
    const OrbitCameraSettings settings{
        .method = static_cast<Method>(index / 100), .pivotOffset = {1, 2, 3}, .direction = direction};
    const OrbitCameraOutput output = makeOrbit(world, settings).update(input, frame);
    const Vec3 back = rotation(input.yaw, std::clamp(input.pitch, -89.0, 89.0)) * glm::normalize(direction);
    EXPECT_TRUE(near(output.position, input.target + Vec3{1, 2, 3} + back * 5.0));
    EXPECT_TRUE(near(output.quaternion * Vec3{0, 0, 1}, back));
    EXPECT_TRUE(near(rotation(output.yaw, output.pitch, output.roll) * Vec3{0, 0, 1}, back));
  }
}

TEST(OrbitCamera, ZoomsByAnExactSpringWithinLimits) {
  const World world;
  for (const int steps : {1, 7, 120}) {
    OrbitCamera orbit = makeOrbit(world, {.minDistance = 1, .maxDistance = 8, .zoomTime = 0.5});
    double distance = orbit.update({}, frame).distance;
    for (int step = 0; step < steps; ++step) {
      distance = orbit.update({.zoom = step == 0 ? 3.0 : 1.0}, 0.5 / steps).distance;
    }
    EXPECT_NEAR(distance, 8 - 3 * 3 * std::exp(-2.0), 1e-9);
    EXPECT_EQ(orbit.wantedDistance(), 8);
    EXPECT_NEAR(hold(orbit, 5, {.zoom = 0.5}).distance, 1, 1e-4);
  }
}

TEST(OrbitCamera, ZoomsIntoFirstPersonAndOutAgain) {
  const World world;
  for (const Method method : {Method::Rays, Method::Predictive}) {
    OrbitCamera orbit = makeOrbit(world, {.method = method});
    const OrbitCameraOutput inside = hold(orbit, 3, {{1, 2, 3}, 30, 20, 0.9});
    EXPECT_EQ(inside.position, Vec3(1, 2, 3));
    EXPECT_TRUE(inside.distance == 0 && inside.yaw == 30 && inside.pitch == 20);
    EXPECT_GT(hold(orbit, 0.5, {.zoom = 1.1}).distance, 1);
    orbit.reset();
    EXPECT_EQ(orbit.update({}, frame).distance, 5);
  }
}

TEST(OrbitCamera, TheProbeCoversTheNearPlane) {
  World world;
  ASSERT_TRUE(world.addBox({.center = {0, 0, 2.5}, .size = {9, 9, 1}}));
  OrbitCamera orbit = makeOrbit(world, {.fov = 60, .aspect = 16.0 / 9, .near = 0.1});
  const OrbitCameraOutput output = orbit.update({}, frame);
  EXPECT_GE(orbit.probeRadius(), 0.154493);
  EXPECT_NEAR(output.distance, 2 - 0.154493, 1e-6);
  for (const Vec3& corner : orbit.trace().nearCorners) {
    EXPECT_NEAR(glm::distance(corner, output.position), 0.154493, 1e-6);
  }
}

TEST(OrbitCamera, RaysStopTheNearPlaneAtAWallAndEaseBack) {
  World world;
  OrbitCamera orbit = makeOrbit(world, {.method = Method::Rays});
  EXPECT_FALSE(orbit.update({}, frame).blocked);
  const std::uint32_t wall = *world.addBox({.center = {0, 0, 2.5}, .size = {9, 9, 1}});
  const OrbitCameraOutput output = orbit.update({}, 0);
  EXPECT_TRUE(output.blocked && near(output.position, {0, 0, 2.1}));
  EXPECT_EQ(orbit.trace().sweeps.size(), 4U);
  ASSERT_TRUE(world.remove(wall));
  EXPECT_NEAR(hold(orbit, 1).distance, 5 - 0.029, 1e-9);
}

TEST(OrbitCamera, AThinPolePassesBetweenTheRaysButNotTheProbe) {
  World world;
  ASSERT_TRUE(world.addBox({.center = {0, 0, 2}, .size = {0.05, 9, 0.05}}));
  EXPECT_EQ(makeOrbit(world, {.method = Method::Rays}).update({}, frame).distance, 5);
  EXPECT_LT(makeOrbit(world).update({}, frame).distance, 1.9);
}

TEST(OrbitCamera, OrbitsThePivotEvenIfTheTargetIsInTheFloor) {
  World world;
  ASSERT_TRUE(world.addBox({.center = {0, -0.5, 0}, .size = {99, 1, 99}}));
  OrbitCamera orbit = makeOrbit(world, {.pivotOffset = {0, 1.6, 0}});
  for (const double feet : {0.0, -0.01, -0.3, 0.01}) {
    EXPECT_TRUE(near(orbit.update({{0, feet, 0}}, frame).position, {0, 1.6 + feet, 5}));
  }
}

TEST(OrbitCamera, FadesWhatHidesTheTargetAndRestoresIt) {
  for (const Method method : {Method::Rays, Method::Predictive}) {
    World world;
    const std::uint32_t tree = *world.addBox({.center = {0, 0, 1.5}}, {.transparent = true});
    const std::uint32_t bush = *world.addBox({.center = {0, 0, 3}}, {.transparent = true});
    EXPECT_LT(makeOrbit(world, {.method = method, .fade = false}).update({}, frame).distance, 1.2);

    OrbitCamera orbit = makeOrbit(world, {.method = method});
    EXPECT_TRUE(orbit.update({{9, 0, 0}}, frame).faded.empty());
    OrbitCameraOutput output = hold(orbit, 0.15);
    ASSERT_EQ(output.faded.size(), 2U);
    EXPECT_TRUE(output.faded[0].id == tree && output.faded[1].id == bush && output.distance == 5);
    EXPECT_NEAR(output.faded[0].alpha, 0.55, 1e-9);
    EXPECT_EQ(hold(orbit, 1).faded[1].alpha, 0.5);

    double lastAlpha = 0.5;
    for (int step = 0; step < 60; ++step) {
      for (const Faded& object : orbit.update({{9, 0, 0}}, frame).faded) lastAlpha = object.alpha;
    }
    EXPECT_EQ(lastAlpha, 1);
    EXPECT_TRUE(orbit.update({{9, 0, 0}}, frame).faded.empty());
  }
}

TEST(OrbitCamera, DampedFollowingSurvivesAShiftAndBadFrames) {
  const World world;
  OrbitCamera orbit = makeOrbit(world, {.dampTime = 0.5});
  orbit.update({}, frame);
  EXPECT_TRUE(near(orbit.update({{1, 0, 0}}, 0).position, {0, 0, 5}));
  orbit.shift({100, 0, 0});
  for (const OrbitCameraInput& bad :
       {OrbitCameraInput{Vec3{std::nan("")}}, {.zoom = -1}, {.zoom = HUGE_VAL}}) {
    const OrbitCameraOutput output = orbit.update(bad, frame);
    EXPECT_TRUE(output.rejected && near(output.position, {100, 0, 5}));
  }
  EXPECT_TRUE(near(hold(orbit, 0.5, {{101, 0, 0}}).position, {100.99, 0, 5}));
}

TEST(OrbitCamera, RefusesSettingsThatContradictEachOther) {
  const World world;
  OrbitCamera orbit(world);
  EXPECT_EQ(orbit.configure({.direction = Vec3{0}}).message(), "direction must not be zero");
  EXPECT_TRUE(orbit.configure({.minPitch = 10, .maxPitch = 0}).message().starts_with("minPitch"));
  EXPECT_TRUE(orbit.configure({.minDistance = 3, .maxDistance = 2}).message().starts_with("minDistance"));
  EXPECT_EQ(orbit.update({}, frame).distance, 5);
}

}  // namespace
}  // namespace camrig::test
