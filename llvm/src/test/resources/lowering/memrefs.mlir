// PASSES: finalize-memref-to-llvm
// CHECK: llvm.func @free(!llvm.ptr)
// CHECK-NEXT: llvm.func @malloc(i64) -> !llvm.ptr
// CHECK: llvm.urem
// CHECK: llvm.mul %{{.*}} overflow<nsw, nuw>
// CHECK: llvm.load
// CHECK: llvm.intr.memcpy
// CHECK: llvm.call @free
func.func @heap(%n: index, %to: memref<?x4xf32>) -> f32 {
  %m = memref.alloc(%n) {alignment = 64} : memref<?x4xf32>
  %x = memref.load %m[%n, %n] : memref<?x4xf32>
  memref.copy %m, %to : memref<?x4xf32> to memref<?x4xf32>
  memref.dealloc %m : memref<?x4xf32>
  return %x : f32
}
// -----
// CHECK: llvm.call @memrefCopy
// CHECK-NOT: nuw
func.func @backwards(%m: memref<4xf32, strided<[-1], offset: 3>>, %to: memref<4xf32>, %i: index) -> f32 {
  memref.copy %m, %to : memref<4xf32, strided<[-1], offset: 3>> to memref<4xf32>
  %x = memref.load %m[%i] : memref<4xf32, strided<[-1], offset: 3>>
  return %x : f32
}
// -----
// expected-note @+1 {{it is here}}
llvm.func @malloc(i32) -> i32
func.func @clash() {
  // expected-error @+1 {{calls the runtime's @malloc}}
  %m = memref.alloc() : memref<f32>
  return
}
// -----
// CHECK: llvm.mlir.global private constant @table
// CHECK: llvm.mlir.global external @elsewhere
// CHECK: llvm.mlir.addressof @table
memref.global "private" constant @table : memref<2xi8> = dense<[1, 2]>
memref.global "private" @elsewhere : memref<2xi8>
func.func @globals() {
  %m = memref.get_global @table : memref<2xi8>
  return
}
// -----
// CHECK: llvm.intr.stacksave
// CHECK: llvm.alloca
// CHECK: llvm.bitcast %{{.*}} : i32 to f32
// CHECK: llvm.cmpxchg
// CHECK: llvm.intr.stackrestore
func.func @scoped() {
  memref.alloca_scope {
    %m = memref.alloca() : memref<f32>
    %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
    ^bb0(%old: f32):
      %new = arith.mulf %old, %old : f32
      memref.atomic_yield %new : f32
    }
  }
  return
}
// -----
// CHECK-NOT: = memref.
// CHECK: llvm.addrspacecast
// CHECK: llvm.icmp "sge"
// CHECK: llvm.sext %{{.*}} : i32 to i64
// CHECK-NOT: = memref.
func.func @views(%bytes: memref<?xi8>, %n: index, %shape: memref<?xi32>) -> index {
  %v = memref.view %bytes[%n][%n] : memref<?xi8> to memref<2x?xf32>
  %t = memref.transpose %v (i, j) -> (j, i) : memref<2x?xf32> to memref<?x2xf32, strided<[1, ?]>>
  %s = memref.memory_space_cast %v : memref<2x?xf32> to memref<2x?xf32, 1>
  %u = memref.cast %v : memref<2x?xf32> to memref<*xf32>
  %r = memref.reshape %u(%shape) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
  %d = memref.dim %r, %n : memref<*xf32>
  return %d : index
}
// -----
// UNCHANGED
func.func @not_expanded(%m: memref<8xf32>) -> memref<4xf32, strided<[2]>> {
  %0 = memref.subview %m[0] [4] [2] : memref<8xf32> to memref<4xf32, strided<[2]>>
  return %0 : memref<4xf32, strided<[2]>>
}
// -----
// PASSES: finalize-memref-to-llvm{use-aligned-alloc use-generic-functions}
// CHECK: llvm.urem
// CHECK: llvm.call @_mlir_memref_to_llvm_aligned_alloc
// CHECK: llvm.call @_mlir_memref_to_llvm_free
func.func @generic() {
  %m = memref.alloc() : memref<3xf32>
  memref.dealloc %m : memref<3xf32>
  return
}
// -----
// PASSES: memref-emulate-wide-int
// CHECK: memref.alloc() : memref<4xvector<2xi32>>
// CHECK: memref.store %arg0
// CHECK: memref.alloc() : memref<4xi32>
func.func @halves(%x: i64, %i: index) {
  %m = memref.alloc() : memref<4xi64>
  memref.store %x, %m[%i] : memref<4xi64>
  %narrow = memref.alloc() : memref<4xi32>
  return
}

// -----

// PASSES: finalize-memref-to-llvm
// CHECK: memref.atomic_rmw addi
// CHECK: memref.atomic_rmw addf
// CHECK: memref.generic_atomic_rmw
// CHECK: llvm.atomicrmw xchg
func.func @narrow(%m: memref<i4>, %v: i4, %n: memref<f8E5M2>, %x: f8E5M2) {
  %0 = memref.atomic_rmw addi %v, %m[] : (i4, memref<i4>) -> i4
  %1 = memref.atomic_rmw addf %x, %n[] : (f8E5M2, memref<f8E5M2>) -> f8E5M2
  %2 = memref.generic_atomic_rmw %m[] : memref<i4> {
  ^bb0(%old: i4):
    memref.atomic_yield %v : i4
  }
  %3 = memref.atomic_rmw assign %x, %n[] : (f8E5M2, memref<f8E5M2>) -> f8E5M2
  return
}
