// RUN: mlir-opt %s | mlir-opt | FileCheck %s
// RUN: mlir-opt %s -mlir-print-op-generic | mlir-opt | FileCheck %s
// RUN: mlir-opt %s -emit-bytecode -o %t.mlirbc && mlir-opt %t.mlirbc | FileCheck %s

// CHECK-LABEL: func.func @clamp(
// CHECK-SAME: %[[X:.*]]: vector<4xi8>, %[[TOP:.*]]: vector<4xi8>)
// CHECK-NEXT: %[[LOW:.*]] = arith.minui %[[X]], %[[TOP]] : vector<4xi8>
// CHECK-NEXT: return %[[LOW]]
func.func @clamp(%x: vector<4xi8>, %top: vector<4xi8>) -> vector<4xi8> {
  %low = arith.minui %x, %top : vector<4xi8>
  return %low : vector<4xi8>
}
