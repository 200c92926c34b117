#include "tests/bench/bullet_world.h"

#include <BulletCollision/CollisionDispatch/btInternalEdgeUtility.h>
#include <btBulletDynamicsCommon.h>

#include <deque>

#include "common/kit/profile.h"

namespace marbles::bench {
namespace {

btVector3 to_bullet(Vec3 vector) { return {vector.x, vector.y, vector.z}; }
Vec3 from_bullet(const btVector3& vector) { return {vector.x(), vector.y(), vector.z()}; }

/// As few triangles as keep the shape: a plain straight is one slice.
void add_triangles(btTriangleMesh& mesh, const Span& span, Vec3 shift) {
  const int slices = span.curvature == 0 && span.height.square == 0 && span.height.cube == 0 ? 1 : 3;
  const auto corner = [&](int slice, std::size_t point, float side) {
    const Station at = station_at(span, span.length * static_cast<float>(slice) / static_cast<float>(slices));
    return to_bullet(shift + at.position + right_of(at) * (side * channel_profile[point].side(at.flare)) +
                     world_up * channel_profile[point].height);
  };
  for (int slice = 0; slice < slices; ++slice) {
    for (std::size_t face = 0; face <= rim_face; ++face) {
      for (const float side : {-1.F, 1.F}) {
        const std::size_t left = side < 0 ? face + 1 : face;
        const std::size_t right = side < 0 ? face : face + 1;
        mesh.addTriangle(corner(slice, left, side), corner(slice, right, side),
                         corner(slice + 1, right, side));
        mesh.addTriangle(corner(slice, left, side), corner(slice + 1, right, side),
                         corner(slice + 1, left, side));
      }
    }
  }
}

bool correct_edge(btManifoldPoint& point, const btCollisionObjectWrapper* first, int /*part*/, int /*index*/,
                  const btCollisionObjectWrapper* second, int part, int index) {
  btAdjustInternalEdgeContacts(point, second, first, part, index);
  return true;
}

}  // namespace

struct BulletWorld::Parts {
  btTriangleMesh triangles;
  btTriangleInfoMap edges;
  std::unique_ptr<btBvhTriangleMeshShape> channel;
  std::unique_ptr<btSphereShape> sphere;
  std::unique_ptr<btRigidBody> track;
  std::deque<btRigidBody> marbles;
  btDefaultCollisionConfiguration configuration;
  btCollisionDispatcher dispatcher{&configuration};
  btDbvtBroadphase broadphase;
  btSequentialImpulseConstraintSolver solver;
  btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
};

BulletWorld::BulletWorld(const Bodies& bodies, std::span<const Terrain* const> terrains,
                         const PhysicsTuning& tuning)
    : parts_(std::make_unique<Parts>()) {
  Parts& parts = *parts_;
  parts.world.setGravity({0, -tuning.gravity, 0});
  for (const Terrain* terrain : terrains) {
    for (const Channel& channel : terrain->solids().channel)
      add_triangles(parts.triangles, channel.span, metres_from(bodies.origin, terrain->origin()));
  }
  parts.channel = std::make_unique<btBvhTriangleMeshShape>(&parts.triangles, true);
  btGenerateInternalEdgeInfo(parts.channel.get(), &parts.edges);
  gContactAddedCallback = correct_edge;

  // Bullet multiplies the two sides' values, so this gives the track its grip and marbles next to none.
  constexpr float slick = 0.01F;
  const Material material;
  parts.track = std::make_unique<btRigidBody>(0, nullptr, parts.channel.get());
  parts.track->setFriction(material.friction / slick);
  parts.track->setRestitution(std::sqrt(material.restitution));
  parts.track->setCollisionFlags(btCollisionObject::CF_STATIC_OBJECT |
                                 btCollisionObject::CF_CUSTOM_MATERIAL_CALLBACK);
  parts.world.addRigidBody(parts.track.get());

  parts.sphere = std::make_unique<btSphereShape>(tuning.marble_radius);
  btVector3 inertia;
  parts.sphere->calculateLocalInertia(1, inertia);
  for (std::size_t index = 0; index < bodies.size(); ++index) {
    btRigidBody& marble = parts.marbles.emplace_back(1, nullptr, parts.sphere.get(), inertia);
    marble.setCenterOfMassTransform(
        btTransform(btQuaternion::getIdentity(), to_bullet(bodies.position[index])));
    marble.setFriction(slick);
    marble.setRestitution(std::sqrt(material.restitution));
    marble.setActivationState(DISABLE_DEACTIVATION);
    parts.world.addRigidBody(&marble);
  }
}

BulletWorld::~BulletWorld() = default;

void BulletWorld::apply_pushes(const Bodies& bodies) {
  for (std::size_t index = 0; index < bodies.size(); ++index)
    parts_->marbles[index].applyCentralForce(to_bullet(bodies.push[index]));
}

void BulletWorld::step() { parts_->world.stepSimulation(seconds_per_tick, 0); }

void BulletWorld::read_motion(Bodies& bodies) const {
  for (std::size_t index = 0; index < bodies.size(); ++index) {
    bodies.position.set(index, from_bullet(parts_->marbles[index].getCenterOfMassPosition()));
    bodies.velocity.set(index, from_bullet(parts_->marbles[index].getLinearVelocity()));
  }
}

}  // namespace marbles::bench
