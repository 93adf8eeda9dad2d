// CHECK: acc.get_upperbound
// CHECK: async([#acc.device_type<host>], %arg2 : i32 [#acc.device_type<nvidia>])
// CHECK: always,readonly
// CHECK: async to varPtr
func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  %b = acc.bounds lowerbound(%i : i32) extent(%i : i32)
  %l = acc.get_upperbound %b : (!acc.data_bounds_ty) -> index
  %d = acc.copyin varPtr(%m : memref<f32>) bounds(%b) async([#acc.device_type<host>], %i : i32 [#acc.device_type<nvidia>]) -> memref<f32> {modifiers = #acc<data_clause_modifier alwaysin,readonly,alwaysout>}
  acc.copyout accPtr(%d : memref<f32>) async to varPtr(%m : memref<f32>)
  return
}

// -----

// CHECK: varType(i8)
// CHECK: acc.create var(
// CHECK: acc.delete accVar(
func.func @f(%p: !llvm.ptr, %b: !fir.box<f32>) {
  %d = acc.present varPtr(%p : !llvm.ptr) varType(i8) -> !llvm.ptr
  %e = acc.create var(%b : !fir.box<f32>) -> !fir.box<f32>
  acc.delete accVar(%e : !fir.box<f32>)
  return
}

// -----

// CHECK: num_gangs({%arg2 : i32, %arg2 : i32} [#acc.device_type<nvidia>]) wait([#acc.device_type<host>], {devnum: %arg2 : i32, %arg2 : i32})
// CHECK: gang({static=%arg2 : i32}) worker vector(%arg2 : i32) tile(
func.func @f(%m: memref<f32>, %n: memref<f32>, %i: i32, %c: i1) {
  acc.parallel combined(loop) wait([#acc.device_type<host>], {devnum: %i : i32, %i : i32}) num_gangs({%i : i32, %i : i32} [#acc.device_type<nvidia>]) self(%c) {
    acc.loop combined(parallel) tile({%i : i32}) gang({static=%i : i32}) worker vector(%i : i32) control(%k : i32) = (%i : i32) to (%i : i32) step (%i : i32) {
      acc.yield
    } attributes {independent = [#acc.device_type<none>]}
    acc.yield
  }
  return
}

// -----

// CHECK: bind(@b [#acc.device_type<nvidia>], "a") gang(dim: 1 : i64) nohost
// CHECK: worker ([#acc.device_type<host>])
// CHECK: #acc.routine_info<[@r, @s]>
acc.routine @r func(@f) nohost gang(dim: 1) bind("a", @b [#acc.device_type<nvidia>])
acc.routine @s func(@f) worker([#acc.device_type<host>])
func.func private @f() attributes {acc.routine_info = #acc.routine_info<[@r, @s]>}
