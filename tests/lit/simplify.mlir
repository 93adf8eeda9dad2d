// RUN: mlir-opt %s -split-input-file -pass-pipeline='builtin.module(func.func(canonicalize,cse))' | FileCheck %s

// CHECK-LABEL: @twice
// CHECK: %[[P:.*]] = arith.muli
// CHECK-NOT: arith.muli
// CHECK: return %[[P]], %[[P]]
func.func @twice(%a: i64, %b: i64) -> (i64, i64) {
  %p = arith.muli %a, %b : i64
  %q = arith.muli %a, %b : i64
  return %p, %q : i64, i64
}

// -----

// CHECK-LABEL: @never
// CHECK-NEXT: return
func.func @never(%m: memref<f32>, %x: f32) {
  %no = arith.constant false
  scf.if %no {
    memref.store %x, %m[] : memref<f32>
  }
  return
}
