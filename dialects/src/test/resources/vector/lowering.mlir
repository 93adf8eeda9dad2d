// PASSES: lower-vector-ops
// CHECK: vector.broadcast
// CHECK: vector.fma
// CHECK: vector.fma
// CHECK-NOT: vector.contract
func.func @product(%a: vector<1x2xf32>, %b: vector<2x8xf32>, %c: vector<1x8xf32>) -> vector<1x8xf32> {
  %r = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
    iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<1x2xf32>, vector<2x8xf32> into vector<1x8xf32>
  return %r : vector<1x8xf32>
}

// -----
// CHECK: arith.extsi
// CHECK: arith.muli
// CHECK: vector.reduction <add>
// CHECK: i32 to vector<i32>
func.func @widening_into_rank_zero(%a: vector<4xi8>, %c: vector<i32>) -> vector<i32> {
  %r = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
    iterator_types = ["reduction"]} %a, %a, %c : vector<4xi8>, vector<4xi8> into vector<i32>
  return %r : vector<i32>
}

// -----
// CHECK: scf.for
// CHECK: vector.maskedload
// CHECK-NOT: vector.maskedload
func.func @many_rows(%m: memref<?x?xf32>, %i: index, %p: f32) -> vector<512x4xf32> {
  %r = vector.transfer_read %m[%i, %i], %p : memref<?x?xf32>, vector<512x4xf32>
  return %r : vector<512x4xf32>
}

// -----
// UNCHANGED
func.func @plain_and_on_tensors(%m: memref<?x?xf32>, %t: tensor<?xf32>, %i: index, %p: f32) -> (vector<2x4xf32>, vector<4xf32>) {
  %a = vector.transfer_read %m[%i, %i], %p {in_bounds = [true, true]} : memref<?x?xf32>, vector<2x4xf32>
  %b = vector.transfer_read %t[%i], %p : tensor<?xf32>, vector<4xf32>
  return %a, %b : vector<2x4xf32>, vector<4xf32>
}

// -----
// PASSES: lower-vector-ops{to-rows}
// CHECK: arith.cmpi eq
// CHECK: arith.select
func.func @row_chosen_at_run_time(%v: vector<2x4xf32>, %i: index) -> vector<4xf32> {
  %r = vector.extract %v[%i] : vector<4xf32> from vector<2x4xf32>
  return %r : vector<4xf32>
}

// -----
// CHECK: scf.if
// CHECK: memref.load
// CHECK: scf.if
// CHECK: memref.store
// CHECK-NOT: vector.scatter
func.func @strided(%m: memref<?xf32, strided<[3]>>, %i: index, %at: vector<1xi32>, %k: vector<1xi1>, %p: vector<1xf32>) {
  %r = vector.gather %m[%i] [%at], %k, %p : memref<?xf32, strided<[3]>>, vector<1xi32>, vector<1xi1>, vector<1xf32> into vector<1xf32>
  vector.scatter %m[%i] [%at], %k, %r : memref<?xf32, strided<[3]>>, vector<1xi32>, vector<1xi1>, vector<1xf32>
  return
}

// -----
// CHECK: memref.load
// CHECK-NOT: vector.load
func.func @bits_lie_in_bytes(%m: memref<?xi1>, %i: index, %p: i1) -> vector<2xi1> {
  %r = vector.transfer_read %m[%i], %p {in_bounds = [true]} : memref<?xi1>, vector<2xi1>
  return %r : vector<2xi1>
}

// -----
// PASSES: func.func(lower-vector-mask)
// CHECK: arith.andi
// CHECK: vector.gather
// CHECK: vector.transfer_read
// CHECK: arith.select
// CHECK-NOT: vector.mask
func.func @both_masks_and_passthru(%m: memref<?xf32>, %i: index, %at: vector<4xi32>, %j: vector<4xi1>, %k: vector<4xi1>, %v: vector<4xf32>, %p: f32) -> vector<4xf32> {
  %g = vector.mask %j { vector.gather %m[%i] [%at], %k, %v : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %r = vector.mask %j, %g { vector.transfer_read %m[%i], %p : memref<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return %r : vector<4xf32>
}

// -----
// UNCHANGED
func.func @reduction_keeps_its_mask(%v: vector<4xf32>, %k: vector<4xi1>) -> f32 {
  %r = vector.mask %k { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return %r : f32
}

// -----
// PASSES: func.func(lower-vector-multi-reduction)
// CHECK: vector.transpose
// CHECK: arith.mulf
// CHECK: arith.mulf
func.func @rows_combined(%v: vector<3x2xf32>, %a: vector<3xf32>) -> vector<3xf32> {
  %r = vector.multi_reduction <mul>, %v, %a [1] : vector<3x2xf32> to vector<3xf32>
  return %r : vector<3xf32>
}

// -----
// UNCHANGED
func.func @steps_not_counted(%v: vector<3x[2]xf32>, %a: vector<3xf32>) -> vector<3xf32> {
  %r = vector.multi_reduction <mul>, %v, %a [1] : vector<3x[2]xf32> to vector<3xf32>
  return %r : vector<3xf32>
}

// -----
// PASSES: func.func(lower-vector-multi-reduction{lowering-strategy=inner-reduction})
// CHECK-NOT: vector.transpose
// CHECK: vector.reduction <mul>
func.func @rows_reduced(%v: vector<3x[2]xf32>, %a: vector<3xf32>) -> vector<3xf32> {
  %r = vector.multi_reduction <mul>, %v, %a [1] : vector<3x[2]xf32> to vector<3xf32>
  return %r : vector<3xf32>
}

// -----
// PASSES: convert-vector-to-scf
// CHECK: memref.alloca() : memref<vector<3x2xi32>>
// CHECK: scf.for
// CHECK: scf.if
// CHECK: : vector<2xi32>, memref<?x?xi32>
// CHECK: punctuation <open>
// CHECK: punctuation <comma>
func.func @loops(%v: vector<3x2xi32>, %m: memref<?x?xi32>, %i: index) {
  vector.transfer_write %v, %m[%i, %i] : vector<3x2xi32>, memref<?x?xi32>
  vector.print %v : vector<3x2xi32>
  return
}

// -----
// UNCHANGED
func.func @tensors_only_on_request(%v: vector<3x2xi32>, %t: tensor<?x?xi32>, %i: index) -> tensor<?x?xi32> {
  %r = vector.transfer_write %v, %t[%i, %i] : vector<3x2xi32>, tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

// -----
// PASSES: convert-vector-to-scf{full-unroll lower-tensors lower-scalable}
// CHECK-NOT: scf.for
// CHECK: : vector<2xi32>, tensor<?x?xi32>
// CHECK: : vector<2xi32>, tensor<?x?xi32>
func.func @tensors(%v: vector<2x2xi32>, %t: tensor<?x?xi32>, %i: index) -> tensor<?x?xi32> {
  %r = vector.transfer_write %v, %t[%i, %i] : vector<2x2xi32>, tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}

// -----
// CHECK: arith.minsi
// CHECK: scf.for
// CHECK: vector.from_elements
func.func @columns_end_with_the_vector(%v: vector<2x[8]xi32>, %m: memref<?x?xi32>, %i: index) {
  %t = vector.transpose %v, [1, 0] : vector<2x[8]xi32> to vector<[8]x2xi32>
  %k = vector.create_mask %i, %i : vector<[8]x2xi1>
  vector.transfer_write %t, %m[%i, %i], %k {in_bounds = [true, true]} : vector<[8]x2xi32>, memref<?x?xi32>
  return
}

// -----

// PASSES: func.func(lower-vector-multi-reduction)
func.func @unsigned(%v: vector<4x2xui8>, %a: vector<4xui8>) -> vector<4xui8> {
  // expected-error @below {{values of type ui8 cannot be combined}}
  %r = vector.multi_reduction <add>, %v, %a [1] : vector<4x2xui8> to vector<4xui8>
  return %r : vector<4xui8>
}
