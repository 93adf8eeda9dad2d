// PASSES: canonicalize
// CHECK: constant_mask [2, 4]
func.func @f() {
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %r = vector.create_mask %c2, %c9 : vector<3x4xi1>
  "test.use"(%r) : (vector<3x4xi1>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f() {
  %c4 = arith.constant 4 : index
  %r = vector.create_mask %c4 : vector<[4]xi1>
  "test.use"(%r) : (vector<[4]xi1>) -> ()
  return
}
// -----
// CHECK: dense<true>
func.func @f() {
  %c4 = arith.constant 4 : index
  %k = vector.vscale
  %n = arith.muli %k, %c4 : index
  %r = vector.create_mask %n : vector<[4]xi1>
  "test.use"(%r) : (vector<[4]xi1>) -> ()
  return
}
// -----
// CHECK: create_mask %arg0 : vector<4xi1>
func.func @f(%n: index) {
  %c2 = arith.constant 2 : index
  %m = vector.create_mask %c2, %n : vector<3x4xi1>
  %r = vector.extract %m[1] : vector<4xi1> from vector<3x4xi1>
  "test.use"(%r) : (vector<4xi1>) -> ()
  return
}
// -----
// CHECK: dense<false>
func.func @f(%n: index) {
  %c2 = arith.constant 2 : index
  %m = vector.create_mask %c2, %n : vector<3x4xi1>
  %r = vector.extract %m[2] : vector<4xi1> from vector<3x4xi1>
  "test.use"(%r) : (vector<4xi1>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%n: index) {
  %c2 = arith.constant 2 : index
  %m = vector.create_mask %c2, %n : vector<3x4xi1>
  %r = vector.extract %m[%n] : vector<4xi1> from vector<3x4xi1>
  "test.use"(%r) : (vector<4xi1>) -> ()
  return
}
// -----
// CHECK: constant_mask [2]
func.func @f() {
  %m = vector.constant_mask [5] : vector<8xi1>
  %r = vector.extract_strided_slice %m {offsets = [3], sizes = [4], strides = [1]} : vector<8xi1> to vector<4xi1>
  "test.use"(%r) : (vector<4xi1>) -> ()
  return
}
// -----
// CHECK: subi %arg0, %c3
// CHECK: create_mask %0
func.func @f(%n: index) {
  %m = vector.create_mask %n : vector<8xi1>
  %r = vector.extract_strided_slice %m {offsets = [3], sizes = [4], strides = [1]} : vector<8xi1> to vector<4xi1>
  "test.use"(%r) : (vector<4xi1>) -> ()
  return
}
// -----
// CHECK: create_mask %arg1, %arg0
func.func @f(%a: index, %b: index) {
  %m = vector.create_mask %a, %b : vector<2x3xi1>
  %r = vector.transpose %m, [1, 0] : vector<2x3xi1> to vector<3x2xi1>
  "test.use"(%r) : (vector<3x2xi1>) -> ()
  return
}
// -----
// CHECK: create_mask %arg0 : vector<4xi1>
func.func @f(%n: index) {
  %c1 = arith.constant 1 : index
  %m = vector.create_mask %n, %c1 : vector<4x1xi1>
  %r = vector.shape_cast %m : vector<4x1xi1> to vector<4xi1>
  "test.use"(%r) : (vector<4xi1>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%n: index) {
  %m = vector.create_mask %n, %n : vector<4x1xi1>
  %r = vector.shape_cast %m : vector<4x1xi1> to vector<4xi1>
  "test.use"(%r) : (vector<4xi1>) -> ()
  return
}
// -----
// CHECK: dense<true>
func.func @f() {
  %c = arith.constant dense<4> : vector<4xindex>
  %s = vector.step : vector<4xindex>
  %r = arith.cmpi ult, %s, %c : vector<4xindex>
  "test.use"(%r) : (vector<4xi1>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f() {
  %c = arith.constant dense<3> : vector<4xindex>
  %s = vector.step : vector<4xindex>
  %r = arith.cmpi ult, %s, %c : vector<4xindex>
  "test.use"(%r) : (vector<4xi1>) -> ()
  return
}
// -----
// CHECK-NOT: vector.mask
// CHECK: = vector.reduction
func.func @f(%b: memref<?xf32>, %i: index, %v: vector<4xf32>, %s: f32, %x: vector<4xi32>) {
  %m = vector.constant_mask [4] : vector<4xi1>
  %r = vector.mask %m { vector.reduction <add>, %v : vector<4xf32> into f32 } : vector<4xi1> -> f32
  "test.use"(%r) : (f32) -> ()
  return
}
// -----
// CHECK: arith.select %arg2, %arg0, %arg3
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>, %p: vector<4xf32>) {
  %r = vector.mask %m, %p { vector.yield %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  "test.use"(%r) : (vector<4xf32>) -> ()
  return
}
// -----
// CHECK: "test.use"(%arg0)
func.func @f(%v: vector<4xf32>, %s: f32, %m: vector<4xi1>) {
  %r = vector.mask %m { vector.yield %v : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  "test.use"(%r) : (vector<4xf32>) -> ()
  return
}
// -----
// CHECK: vector.load
// CHECK: vector.store
func.func @f(%b: memref<?xf32>, %i: index, %v: vector<4xf32>, %s: f32, %x: vector<4xi32>) {
  %m = vector.constant_mask [4] : vector<4xi1>
  %r = vector.maskedload %b[%i], %m, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.compressstore %b[%i], %m, %r : memref<?xf32>, vector<4xi1>, vector<4xf32>
  return
}
// -----
// CHECK-NOT: = vector.
// CHECK-NOT: store
// CHECK-NOT: scatter
// CHECK: "test.use"(%arg2)
func.func @f(%b: memref<?xf32>, %i: index, %v: vector<4xf32>, %s: f32, %x: vector<4xi32>) {
  %m = vector.constant_mask [0] : vector<4xi1>
  %r = vector.expandload %b[%i], %m, %v : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.maskedstore %b[%i], %m, %r : memref<?xf32>, vector<4xi1>, vector<4xf32>
  vector.scatter %b[%i] [%x], %m, %v : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  "test.use"(%r) : (vector<4xf32>) -> ()
  return
}
// -----
// UNCHANGED
func.func @f(%b: memref<?xf32, strided<[2]>>, %i: index, %v: vector<4xf32>) {
  %m = arith.constant dense<true> : vector<4xi1>
  vector.maskedstore %b[%i], %m, %v : memref<?xf32, strided<[2]>>, vector<4xi1>, vector<4xf32>
  return
}
// -----
// CHECK: maskedload
// CHECK: maskedstore
func.func @f(%b: memref<?xf32>, %i: index, %v: vector<4xf32>, %s: f32, %x: vector<4xi32>, %m: vector<4xi1>) {
  %k = arith.constant dense<[0, 1, 2, 3]> : vector<4xi32>
  %r = vector.gather %b[%i] [%k], %m, %v : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  vector.scatter %b[%i] [%k], %m, %r : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return
}
// -----
// UNCHANGED
func.func @f(%b: memref<?xf32>, %i: index, %v: vector<4xf32>, %s: f32, %x: vector<4xi32>, %m: vector<4xi1>) {
  %k = arith.constant dense<[0, 1, 3, 2]> : vector<4xi32>
  vector.scatter %b[%i] [%k], %m, %v : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return
}
