// CHECK: memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 8 : i64}
// CHECK-NEXT: memref.global @scratch : memref<4xf32> = uninitialized
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 8}
memref.global @scratch : memref<4xf32> = uninitialized
func.func @f(%i: index, %m: memref<?x4xf32>, %tag: memref<i32>) {
  // CHECK: %0 = memref.get_global @table
  %table = memref.get_global @table : memref<2xi32>
  // CHECK-NEXT: %alloca = memref.alloca(%arg0)[%arg0] :
  %a = memref.alloca(%i)[%i] : memref<?xf32, strided<[1], offset: ?>>
  // CHECK-NEXT: %1 = memref.load %arg1[%arg0, %arg0] : memref<?x4xf32>
  %v = memref.load %m[%i, %i] {nontemporal = false} : memref<?x4xf32>
  // CHECK-NEXT: memref.prefetch %arg1[%arg0, %arg0], write, locality<2>, instr :
  memref.prefetch %m[%i, %i], write, locality<2>, instr : memref<?x4xf32>
  // CHECK-NEXT: memref.dma_start %arg1[%arg0, %arg0], %0[%arg0], %arg0, %arg2[], %arg0, %arg0 : memref<?x4xf32>, memref<2xi32>, memref<i32>
  memref.dma_start %m[%i, %i], %table[%i], %i, %tag[], %i, %i : memref<?x4xf32>, memref<2xi32>, memref<i32>
  // CHECK-NEXT: memref.dma_wait %arg2[], %arg0
  memref.dma_wait %tag[], %i : memref<i32>
  // CHECK-NEXT: %transpose = memref.transpose %arg1 (d0, d1) -> (d1, d0) :
  %t = memref.transpose %m (i, j) -> (j, i) : memref<?x4xf32> to memref<4x?xf32, strided<[1, 4]>>
  // CHECK-NEXT: %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata
  %parts:6 = memref.extract_strided_metadata %m : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
  // CHECK-NEXT: %2:2 = memref.distinct_objects %arg1, %arg2 :
  %apart:2 = memref.distinct_objects %m, %tag : memref<?x4xf32>, memref<i32>
  // CHECK-NEXT: memref.atomic_rmw maximumf %1, %arg1[%arg0, %arg0] : (f32, memref<?x4xf32>) -> f32
  %old = memref.atomic_rmw maximumf %v, %m[%i, %i] : (f32, memref<?x4xf32>) -> f32
  // CHECK-NEXT: memref.generic_atomic_rmw %arg2[] : memref<i32> {
  // CHECK-NEXT: ^bb0(%arg3: i32):
  %older = memref.generic_atomic_rmw %tag[] : memref<i32> {
^bb0(%x: i32):
    memref.atomic_yield %x : i32
  }
  return
}
// -----
func.func @f() {
  %m = memref.alloc() : memref<?xf32> // expected-error {{takes 1 dynamic size(s), not 0}}
  return
}
// -----
func.func @f() {
  %m = memref.alloc() {alignment = 3} : memref<f32> // expected-error {{a power of two}}
  return
}
// -----
%m = memref.alloca() : memref<f32> // expected-error {{another scope that frees it}}
// -----
func.func @f(%m: memref<2xf32>) {
  %r = memref.realloc %m : memref<2xf32> to memref<4xi32> // expected-error {{different element types}}
  return
}
// -----
func.func @f(%m: memref<2xf32>, %x: f32) {
  memref.store %x, %m[] : memref<2xf32> // expected-error {{takes 1 index(es), not 0}}
  return
}
// -----
func.func @f(%m: memref<2xf32>) {
  %r = memref.cast %m : memref<2xf32> to memref<2xf32, strided<[2]>> // expected-error {{cannot be cast}}
  return
}
// -----
func.func @f(%m: memref<2xf32>) {
  %r = memref.memory_space_cast %m : memref<2xf32> to memref<?xf32, 1> // expected-error {{only in their memory space}}
  return
}
// -----
func.func @f(%m: memref<2xf32>, %n: memref<3xf32>) {
  memref.copy %m, %n : memref<2xf32> to memref<3xf32> // expected-error {{one shape}}
  return
}
// -----
func.func @f(%m: memref<f32>, %i: index) {
  %r = memref.dim %m, %i : memref<f32> // expected-error {{has no dimensions}}
  return
}
// -----
func.func @f(%m: memref<f32>) {
  %r = memref.assume_alignment %m, 12 : memref<f32> // expected-error {{a power of two}}
  return
}
// -----
func.func @f(%m: memref<f32>, %x: f32) {
  %r = memref.atomic_rmw addi %x, %m[] : (f32, memref<f32>) -> f32 // expected-error {{cannot combine}}
  return
}
// -----
func.func @f(%m: memref<f32>) {
  %r = memref.generic_atomic_rmw %m[] : memref<f32> {
^bb0(%x: f32):
    %y = memref.load %m[] : memref<f32> // expected-error {{cannot touch memory}}
    memref.atomic_yield %y : f32
  }
  return
}
// -----
func.func @f(%m: memref<f32>, %i: index) {
  memref.dma_start %m[], %m[], %i, %m[], %i : memref<f32>, memref<f32>, memref<f32> // expected-error {{for the stride}}
  return
}
// -----
memref.global @g : memref<?xf32> // expected-error {{a static shape}}
// -----
func.func @f() {
  %r = memref.get_global @f : memref<f32> // expected-error {{there is no global memref @f}}
  return
}
// -----
func.func @f(%m: memref<8xf32>) {
  %r = memref.subview %m[2] [4] [2] : memref<8xf32> to memref<4xf32, strided<[2], offset: 2>> // expected-error {{outside dimension 0}}
  return
}
// -----
func.func @f(%m: memref<8xf32>) {
  %r = memref.subview %m[2] [4] [1] : memref<8xf32> to memref<4xf32> // expected-error {{strided<[1], offset: 2>}}
  return
}
// -----
func.func @f(%m: memref<8xf32>, %i: index) {
  %r = memref.reinterpret_cast %m to offset: [0], sizes: [%i], strides: [1] : memref<8xf32> to memref<4xf32> // expected-error {{but the op has a value}}
  return
}
// -----
func.func @f(%m: memref<2x2xf32, strided<[4, 1]>>) {
  %r = memref.collapse_shape %m [[0, 1]] : memref<2x2xf32, strided<[4, 1]>> into memref<4xf32, strided<[1]>> // expected-error {{not contiguous}}
  return
}
// -----
func.func @f(%m: memref<6xf32>) {
  %r = memref.expand_shape %m [[1, 0]] output_shape [2, 3] : memref<6xf32> into memref<2x3xf32> // expected-error {{once, in order}}
  return
}
// -----
func.func @f(%m: memref<2x3xf32>) {
  %r = memref.transpose %m (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32> // expected-error {{must be laid out as}}
  return
}
// -----
func.func @f(%m: memref<8xf32>, %i: index) {
  %r = memref.view %m[%i][] : memref<8xf32> to memref<f32> // expected-error {{must hold i8}}
  return
}
// -----
func.func @f(%m: memref<8xf32>, %shape: memref<3xi32>) {
  %r = memref.reshape %m(%shape) : (memref<8xf32>, memref<3xi32>) -> memref<?x?xf32> // expected-error {{exactly 2 size(s)}}
  return
}
