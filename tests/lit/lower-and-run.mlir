// RUN: mlir-opt %s -convert-scf-to-cf -convert-to-llvm -reconcile-unrealized-casts -o %t.mlir
// RUN: mlir-translate -mlir-to-llvmir %t.mlir | FileCheck %s --check-prefix=LLVM
// RUN: mlir-runner %t.mlir -e main -entry-point-result=i32 | FileCheck %s

// LLVM: define i32 @main()
// LLVM: mul i32
// CHECK: 720
func.func @main() -> i32 {
  %one = arith.constant 1 : i32
  %seven = arith.constant 7 : i32
  %product = scf.for %i = %one to %seven step %one iter_args(%p = %one) -> i32 : i32 {
    %next = arith.muli %p, %i : i32
    scf.yield %next : i32
  }
  return %product : i32
}
