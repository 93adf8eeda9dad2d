// PASSES: mem2reg
func.func @merges_only_where_needed(%c: i1, %a: i32, %b: i32) -> i32 {
  // CHECK-NOT: memref
  // CHECK: cf.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
  // CHECK: cf.br ^bb2(%arg2 : i32)
  // CHECK: ^bb2(%0: i32):
  // CHECK: return %0
  %read = memref.alloca() : memref<i32>
  %unread = memref.alloca() : memref<i32>
  memref.store %a, %read[] : memref<i32>
  cf.cond_br %c, ^set, ^end
^set:
  memref.store %b, %read[] : memref<i32>
  memref.store %b, %unread[] : memref<i32>
  cf.br ^end
^end:
  %r = memref.load %read[] : memref<i32>
  return %r : i32
}
// -----
func.func @fresh_in_each_round(%c: i1, %a: i32) {
  // CHECK: ^bb1:
  // CHECK-NEXT: %0 = ub.poison
  // CHECK-NEXT: vector.print %0
  cf.br ^loop
^loop:
  %m = memref.alloca() : memref<i32>
  %old = memref.load %m[] : memref<i32>
  vector.print %old : i32
  memref.store %a, %m[] : memref<i32>
  cf.cond_br %c, ^loop, ^end
^end:
  return
}
// -----
func.func @slot_in_a_slot(%a: i32) -> i32 {
  // CHECK-NOT: memref
  // CHECK: return %arg0
  %inner = memref.alloca() : memref<i32>
  %outer = memref.alloca() : memref<memref<i32>>
  memref.store %inner, %outer[] : memref<memref<i32>>
  %same = memref.load %outer[] : memref<memref<i32>>
  memref.store %a, %same[] : memref<i32>
  %r = memref.load %inner[] : memref<i32>
  return %r : i32
}
// -----
// UNCHANGED
func.func @used_in_a_region_or_returned(%c: i1, %a: i32) -> memref<i32> {
  %m = memref.alloca() : memref<i32>
  %n = memref.alloca() : memref<i32>
  scf.if %c {
    memref.store %a, %m[] : memref<i32>
  }
  return %n : memref<i32>
}
// -----
// PASSES: sroa
func.func @one_for_each_used_element(%a: f32) -> f32 {
  // CHECK: %alloca = memref.alloca() : memref<f32>
  // CHECK-NEXT: memref.store %arg0, %alloca[]
  // CHECK-NEXT: memref.load %alloca[]
  %c1 = arith.constant 1 : index
  %m = memref.alloca() : memref<2x3xf32>
  memref.store %a, %m[%c1, %c1] : memref<2x3xf32>
  %r = memref.load %m[%c1, %c1] : memref<2x3xf32>
  return %r : f32
}
// -----
// UNCHANGED
func.func @unknown_index_or_shared_address(%a: f32, %i: index) {
  %c1 = arith.constant 1 : index
  %m = memref.alloca() : memref<2xf32>
  %n = memref.alloca() : memref<2xf32, affine_map<(d0) -> (0)>>
  memref.store %a, %m[%i] : memref<2xf32>
  memref.store %a, %n[%c1] : memref<2xf32, affine_map<(d0) -> (0)>>
  return
}
