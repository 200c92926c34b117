#pragma once

#include "client/scene/mesh.h"
#include "common/random/rng.h"

// Each kind of landmark. `landmarks.h` says what their meshes have in common.

namespace marbles::client::landmarks {

// space_landmarks.cpp
Mesh ringed_planet(Rng& rng);
Mesh giant_with_moons(Rng& rng);
Mesh cratered_moon(Rng& rng);
Mesh eclipse(Rng& rng);
Mesh galaxy(Rng& rng);
Mesh comet(Rng& rng);
Mesh black_hole(Rng& rng);
Mesh asteroids(Rng& rng);

// built_landmarks.cpp
Mesh wheel_station(Rng& rng);
Mesh lighthouse(Rng& rng);
Mesh castle(Rng& rng);
Mesh windmill(Rng& rng);
Mesh pyramids(Rng& rng);
Mesh balloons(Rng& rng);
Mesh airship(Rng& rng);
Mesh big_wheel(Rng& rng);

// wild_landmarks.cpp
Mesh crystal_spires(Rng& rng);
Mesh volcano(Rng& rng);
Mesh mountains(Rng& rng);
Mesh great_tree(Rng& rng);
Mesh mushrooms(Rng& rng);
Mesh jellyfish(Rng& rng);
Mesh whale(Rng& rng);
Mesh rainbow(Rng& rng);

}  // namespace marbles::client::landmarks
