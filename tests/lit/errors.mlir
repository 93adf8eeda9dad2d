// RUN: mlir-opt %s -split-input-file -verify-diagnostics
// RUN: not mlir-opt %s -split-input-file 2>&1 | FileCheck %s

func.func @wrong_result(%x: f32) -> i32 {
  // CHECK: errors.mlir:[[@LINE+2]]:3: error:
  // expected-error @below {{func.return}}
  return %x : f32
}

// -----

func.func @right_result(%x: f32) -> f32 {
  return %x : f32
}
