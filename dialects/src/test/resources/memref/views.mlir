// PASSES: canonicalize
func.func @f(%m: memref<8x8xf32>, %i: index) -> memref<?xf32, strided<[?], offset: ?>> {
  // CHECK: memref.subview %arg0[%arg1, 2] [1, 2] [1, 1] : memref<8x8xf32> to memref<2xf32, strided<[1], offset: ?>>
  %c2 = arith.constant 2 : index
  %c = memref.cast %m : memref<8x8xf32> to memref<?x?xf32, strided<[?, ?]>>
  %r = memref.subview %c[%i, %c2] [1, %c2] [1, 1] : memref<?x?xf32, strided<[?, ?]>> to memref<?xf32, strided<[?], offset: ?>>
  return %r : memref<?xf32, strided<[?], offset: ?>>
}
// -----
func.func @f(%m: memref<2x3xf32>) -> memref<2x3xf32> {
  // CHECK: func.func
  // CHECK-NEXT: return %arg0
  %a = memref.subview %m[0, 0] [2, 3] [1, 1] : memref<2x3xf32> to memref<2x3xf32>
  %b = memref.transpose %a (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
  %c = memref.transpose %b (i, j) -> (j, i) : memref<3x2xf32, strided<[1, 3]>> to memref<2x3xf32>
  %d = memref.collapse_shape %c [[0, 1]] : memref<2x3xf32> into memref<6xf32>
  %e = memref.expand_shape %d [[0, 1]] output_shape [2, 3] : memref<6xf32> into memref<2x3xf32>
  %f = memref.memory_space_cast %e : memref<2x3xf32> to memref<2x3xf32, 1>
  %g = memref.memory_space_cast %f : memref<2x3xf32, 1> to memref<2x3xf32>
  %parts:6 = memref.extract_strided_metadata %g : memref<2x3xf32> -> memref<f32>, index, index, index, index, index
  %h = memref.reinterpret_cast %parts#0 to offset: [0], sizes: [2, 3], strides: [3, 1] : memref<f32> to memref<2x3xf32>
  return %h : memref<2x3xf32>
}
// -----
func.func @f(%m: memref<?xi8>, %i: index) -> (memref<?xf32>, memref<?xi8>) {
  // CHECK: memref.view %arg0[%arg1][] : memref<?xi8> to memref<2xf32>
  // CHECK: memref.reinterpret_cast %arg0 to offset: [0], sizes: [2], strides: [1]
  %c2 = arith.constant 2 : index
  %v = memref.view %m[%i][%c2] : memref<?xi8> to memref<?xf32>
  %s = memref.subview %m[0] [4] [1] : memref<?xi8> to memref<4xi8>
  %r = memref.reinterpret_cast %s to offset: [0], sizes: [%c2], strides: [1] : memref<4xi8> to memref<?xi8>
  return %v, %r : memref<?xf32>, memref<?xi8>
}
// -----
func.func @f(%m: memref<2x3x4xf32>) -> (memref<24xf32>, memref<6x4xf32>, memref<2x3x2x2xf32>) {
  // CHECK: memref.collapse_shape %arg0 {{..}}0, 1, 2]]
  // CHECK: memref.collapse_shape %arg0 {{..}}0, 1], [2]]
  // CHECK: memref.expand_shape %arg0 {{..}}0], [1], [2, 3]]
  %rows = memref.collapse_shape %m [[0], [1, 2]] : memref<2x3x4xf32> into memref<2x12xf32>
  %flat = memref.collapse_shape %rows [[0, 1]] : memref<2x12xf32> into memref<24xf32>
  %six = memref.expand_shape %flat [[0, 1]] output_shape [6, 4] : memref<24xf32> into memref<6x4xf32>
  %fine = memref.expand_shape %m [[0], [1], [2, 3, 4]] output_shape [2, 3, 2, 1, 2] : memref<2x3x4xf32> into memref<2x3x2x1x2xf32>
  %four = memref.collapse_shape %fine [[0], [1], [2, 3], [4]] : memref<2x3x2x1x2xf32> into memref<2x3x2x2xf32>
  return %flat, %six, %four : memref<24xf32>, memref<6x4xf32>, memref<2x3x2x2xf32>
}
// -----
// Each result has the type of its source, but other elements, sizes or strides.
// UNCHANGED
func.func @f(%m: memref<?x?xf32>, %s: memref<2xf32, strided<[?]>>, %i: index) -> (memref<?x?xf32>, memref<2xf32, strided<[?]>>, memref<2xf32, strided<[?]>>) {
  %flat = memref.collapse_shape %m [[0, 1]] : memref<?x?xf32> into memref<?xf32>
  %other = memref.expand_shape %flat [[0, 1]] output_shape [%i, %i] : memref<?xf32> into memref<?x?xf32>
  %spread = memref.reinterpret_cast %s to offset: [0], sizes: [2], strides: [%i] : memref<2xf32, strided<[?]>> to memref<2xf32, strided<[?]>>
  %first = memref.subview %s[0] [2] [0] : memref<2xf32, strided<[?]>> to memref<2xf32, strided<[0]>>
  %same = memref.cast %first : memref<2xf32, strided<[0]>> to memref<2xf32, strided<[?]>>
  return %other, %spread, %same : memref<?x?xf32>, memref<2xf32, strided<[?]>>, memref<2xf32, strided<[?]>>
}
// -----
// A constant that lies outside would make the op invalid.
// UNCHANGED
func.func @f(%m: memref<4xf32>) -> memref<1xf32, strided<[1], offset: ?>> {
  %c9 = arith.constant 9 : index
  %r = memref.subview %m[%c9] [1] [1] : memref<4xf32> to memref<1xf32, strided<[1], offset: ?>>
  return %r : memref<1xf32, strided<[1], offset: ?>>
}
// -----
// The op gives 0 as the offset, which the source need not have.
// UNCHANGED
func.func @f(%m: memref<2xf32, strided<[1], offset: ?>>) -> memref<2xf32, strided<[1], offset: ?>> {
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [1] : memref<2xf32, strided<[1], offset: ?>> to memref<2xf32, strided<[1], offset: ?>>
  return %r : memref<2xf32, strided<[1], offset: ?>>
}
// -----
func.func @f(%m: memref<2xf32, strided<[3]>>) -> memref<2xf32, strided<[3]>> {
  // CHECK: return %arg0
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [3] : memref<2xf32, strided<[3]>> to memref<2xf32, strided<[3]>>
  return %r : memref<2xf32, strided<[3]>>
}
