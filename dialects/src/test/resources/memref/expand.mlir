// PASSES: expand-strided-metadata
// CHECK: affine_map<()[s0] -> (s0 * 8 + 2)>
func.func @f(%m: memref<8x8xf32>, %i: index) -> memref<3xf32, strided<[2], offset: ?>> {
  // CHECK: memref.reinterpret_cast %base_buffer to offset: [%0], sizes: [3], strides: [2]
  %r = memref.subview %m[%i, 2] [1, 3] [1, 2] : memref<8x8xf32> to memref<3xf32, strided<[2], offset: ?>>
  return %r : memref<3xf32, strided<[2], offset: ?>>
}
// -----
// Two dynamic sizes in a group can only come from the op's operands.
func.func @f(%m: memref<?xf32>, %a: index, %b: index) -> memref<?x?xf32> {
  // CHECK: sizes: [%arg1, %arg2], strides: [%arg2, 1]
  %r = memref.expand_shape %m [[0, 1]] output_shape [%a, %b] : memref<?xf32> into memref<?x?xf32>
  return %r : memref<?x?xf32>
}
// -----
// If the last size is 1, the elements are a row's stride apart.
func.func @f(%m: memref<4x?xf32, strided<[100, 1]>>) -> memref<?xf32, strided<[?]>> {
  // CHECK: %[[UNIT:.*]] = arith.cmpi eq, %sizes#1, %c1
  // CHECK-NEXT: arith.select %[[UNIT]], %c100, %c1
  %r = memref.collapse_shape %m [[0, 1]] : memref<4x?xf32, strided<[100, 1]>> into memref<?xf32, strided<[?]>>
  return %r : memref<?xf32, strided<[?]>>
}
// -----
func.func @f(%n: index) -> (index, index, index) {
  // CHECK: memref.extract_aligned_pointer_as_index %alloc
  // CHECK-NEXT: return %c3, %arg0, %intptr
  %m = memref.alloc(%n) : memref<3x?xf32>
  %aligned = memref.assume_alignment %m, 4 : memref<3x?xf32>
  %parts:6 = memref.extract_strided_metadata %aligned : memref<3x?xf32> -> memref<f32>, index, index, index, index, index
  %address = memref.extract_aligned_pointer_as_index %aligned : memref<3x?xf32> -> index
  return %parts#2, %parts#4, %address : index, index, index
}
// -----
// A view of bytes starts at another address than its source.
// UNCHANGED
func.func @f(%m: memref<?xi8>, %i: index) -> index {
  %v = memref.view %m[%i][] : memref<?xi8> to memref<f32>
  %address = memref.extract_aligned_pointer_as_index %v : memref<f32> -> index
  return %address : index
}
// -----
// PASSES: memref-expand
func.func @f(%m: memref<*xf32>, %shape: memref<2xindex>, %any: memref<?xindex>) -> (memref<3x?xf32>, memref<*xf32>) {
  // CHECK: %0 = memref.load %arg1[%c1]
  // CHECK: sizes: [3, %0], strides: [%1, 1]
  // CHECK: memref.reshape %arg0(%arg2)
  %ranked = memref.reshape %m(%shape) : (memref<*xf32>, memref<2xindex>) -> memref<3x?xf32>
  %unranked = memref.reshape %m(%any) : (memref<*xf32>, memref<?xindex>) -> memref<*xf32>
  return %ranked, %unranked : memref<3x?xf32>, memref<*xf32>
}
// -----
// PASSES: expand-realloc
func.func @f(%m: memref<2xf32>, %n: index) {
  // CHECK: arith.cmpi ult, %c2, %arg1
  // CHECK: memref.alloc(%arg1) {alignment = 8 : i64}
  // CHECK: memref.copy %arg0, %subview
  // CHECK-NEXT: memref.dealloc %arg0
  // CHECK: memref.reinterpret_cast %arg0 to offset: [0], sizes: [%arg1]
  %r = memref.realloc %m(%n) {alignment = 8} : memref<2xf32> to memref<?xf32>
  return
}
// -----
// PASSES: expand-realloc{emit-deallocs=false}
func.func @f(%m: memref<2xf32>) {
  // CHECK: memref.copy
  // CHECK-NOT: memref.dealloc
  %r = memref.realloc %m : memref<2xf32> to memref<4xf32>
  return
}
// -----
func.func @shrinks(%m: memref<2xf32>) {
  // CHECK-NOT: scf.if
  // CHECK: memref.reinterpret_cast %arg0 to offset: [0], sizes: [1]
  %r = memref.realloc %m : memref<2xf32> to memref<1xf32>
  return
}
// -----
// PASSES: memref-emulate-wide-int
// CHECK: memref.store %arg0, %arg1[] : memref<memref<vector<2xi32>>>
func.func @nested(%inner: memref<i64>, %outer: memref<memref<i64>>) {
  memref.store %inner, %outer[] : memref<memref<i64>>
  return
}
