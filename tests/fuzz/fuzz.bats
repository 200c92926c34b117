#!/usr/bin/env bats

@test "each parser survives a short fuzzing" { "$BATS_TEST_DIRNAME/run" -runs=10000; }
