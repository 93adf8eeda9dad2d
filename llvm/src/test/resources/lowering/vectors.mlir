// PASSES: convert-vector-to-llvm
// CHECK: arith.cmpi sgt, {{.*}} : vector<8xi32>
// CHECK: llvm.intr.masked.load {{.*}} {alignment = 8 : i32}
// CHECK: llvm.intr.fmuladd
// CHECK: llvm.intr.vector.reduce.fadd
func.func @tail(%m: memref<?xf64>, %i: index, %p: f64) -> f64 {
  %v = vector.transfer_read %m[%i], %p : memref<?xf64>, vector<8xf64>
  %w = vector.fma %v, %v, %v : vector<8xf64>
  %s = vector.reduction <add>, %w : vector<8xf64> into f64
  return %s : f64
}

// -----
// CHECK: dense<0xFF800000>
// CHECK: llvm.intr.vector.reduce.fmaximum
// CHECK: llvm.intr.vp.reduce.fmul
func.func @lanes_that_are_off_never_win(%v: vector<4xf32>, %k: vector<4xi1>) -> f32 {
  %a = vector.mask %k { vector.reduction <maximumf>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  %b = vector.mask %k { vector.reduction <mul>, %v, %a : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %b : f32
}

// -----
// CHECK: llvm.intr.stepvector
// CHECK: llvm.intr.vector.interleave2
// CHECK: llvm.intr.vector.extract
func.func @scalable(%n: index) -> vector<2x[4]xi1> {
  %k = vector.create_mask %n : vector<[4]xi1>
  %w = vector.interleave %k, %k : vector<[4]xi1> -> vector<[8]xi1>
  %r = vector.shape_cast %w : vector<[8]xi1> to vector<2x[4]xi1>
  return %r : vector<2x[4]xi1>
}

// -----
// CHECK: vector.transfer_read
func.func @several_rows_stay(%m: memref<?x?xf32>, %i: index, %p: f32) -> vector<2x4xf32> {
  %v = vector.transfer_read %m[%i, %i], %p : memref<?x?xf32>, vector<2x4xf32>
  return %v : vector<2x4xf32>
}

// -----
// PASSES: convert-vector-to-llvm{use-vector-alignment reassociate-fp-reductions force-32bit-vector-indices=false}
// CHECK: arith.cmpi sgt, {{.*}} : vector<8xi64>
// CHECK: {alignment = 32 : i32}
// CHECK: reassoc
func.func @options(%m: memref<?xf32>, %i: index, %p: f32) -> f32 {
  %v = vector.transfer_read %m[%i], %p : memref<?xf32>, vector<8xf32>
  %s = vector.reduction <add>, %v : vector<8xf32> into f32
  return %s : f32
}

// -----
// PASSES: convert-vector-to-llvm{vector-contract-lowering=llvmintr vector-transpose-lowering=llvmintr}
// CHECK: llvm.intr.matrix.multiply {{.*}} {lhs_columns = 3 : i32, lhs_rows = 4 : i32, rhs_columns = 2 : i32}
// CHECK: llvm.intr.matrix.transpose {{.*}} {columns = 2 : i32, rows = 4 : i32}
func.func @matrices(%a: vector<2x3xf32>, %b: vector<3x4xf32>, %c: vector<2x4xf32>) -> vector<4x2xf32> {
  %r = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x3xf32>, vector<3x4xf32> into vector<2x4xf32>
  %t = vector.transpose %r, [1, 0] : vector<2x4xf32> to vector<4x2xf32>
  return %t : vector<4x2xf32>
}
