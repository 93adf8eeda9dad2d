// CHECK: !fir.ref<!fir.type<node{value:i32,next:!fir.box<!fir.ptr<!fir.type<node>>>}>, volatile>, !fir.array<*:!fir.char<2,?>>, !fir.type<packed<{a:i8}>>
// CHECK-SAME: !fir.class<!fir.heap<!fir.array<?x3xnone>>>, !fir.boxchar<1>, !fir.boxproc<() -> ()>, !fir.vector<4:f32>, !fir.char<1>
// CHECK-SAME: {a = #fir.real<4, i x3FC00000>, b = #fir.var_attrs<optional, target>, c = #fir<loc_kind base>}
func.func private @types(!fir.ref<!fir.type<node{value: i32, next: !fir.box<!fir.ptr<!fir.type<node>>>}>, volatile>, !fir.array<*:!fir.char<2, ?>>, !fir.type<packed<{a:i8}>>,
    !fir.class<!fir.heap<!fir.array<? x 3 x none>>>, !fir.boxchar<1>, !fir.boxproc<() -> ()>, !fir.vector<4 : f32>, !fir.char<1, 1>)
    attributes {a = #fir.real<4, 1.5>, b = #fir.var_attrs<target, optional>, c = #fir<loc_kind base>}
// -----
// UNCHANGED
func.func @memory(%n: index, %s: !fir.ref<!fir.char<1,4>>, %w: !fir.ref<!fir.char<4,4>>) {
  %0 = fir.alloca !fir.array<?x!fir.char<1,?>>(%n : index), %n {pinned, uniq_name = "x"}
  %1 = fir.allocmem f32
  %2 = fir.load %1 {nontemporal} : !fir.heap<f32>
  fir.store %2 to %1 : !fir.heap<f32>
  fir.prefetch %1 {write, data, localityHint = 2 : i32} : !fir.heap<f32>
  fir.freemem %1 : !fir.heap<f32>
  fir.copy %s to %s no_overlap : !fir.ref<!fir.char<1,4>>, !fir.ref<!fir.char<1,4>>
  fir.char_convert %s for %n to %w : !fir.ref<!fir.char<1,4>>, index, !fir.ref<!fir.char<4,4>>
  %3 = fir.dummy_scope : !fir.dscope
  %4 = fir.declare %s typeparams %n dummy_scope %3 arg 2 {uniq_name = "s"} : (!fir.ref<!fir.char<1,4>>, index, !fir.dscope) -> !fir.ref<!fir.char<1,4>>
  fir.use_stmt "m" only_symbols[[@a]] renames[[#fir.use_rename<"b", @c>]]
  return
}
// -----
// UNCHANGED
!a = !fir.array<?xf32>
func.func @arrays(%n: index, %r: !fir.ref<!a>, %b: !fir.box<!a>, %p: !fir.boxproc<() -> ()>) {
  %s = fir.shape %n : (index) -> !fir.shape<1>
  %0 = fir.array_load %r(%s) : (!fir.ref<!a>, !fir.shape<1>) -> !a
  %1 = fir.array_fetch %0, %n : (!a, index) -> f32
  %2 = fir.array_update %0, %1, %n : (!a, f32, index) -> !a
  %3:2 = fir.array_modify %2, %n : (!a, index) -> (!fir.ref<f32>, !a)
  %4 = fir.array_access %2, %n : (!a, index) -> !fir.ref<f32>
  %5 = fir.array_amend %2, %4 : (!a, !fir.ref<f32>) -> !a
  fir.array_merge_store %0, %5 to %r : !a, !a, !fir.ref<!a>
  %6 = fir.pack_array %b stack whole constraints {max_size = 9 : ui64} heuristics <loop_only> is_safe [#fir.acc_safe_temp_array_copy] : (!fir.box<!a>) -> !fir.box<!a>
  fir.unpack_array %6 to %b stack no_copy : !fir.box<!a>
  %7 = fir.rebox_assumed_rank %b lbs ones : (!fir.box<!a>) -> !fir.box<!fir.array<*:f32>>
  %8:2 = fir.unboxproc %p : (!fir.boxproc<() -> ()>) -> (() -> (), !fir.ref<tuple<i32>>)
  %9 = fir.boxproc_host %p : (!fir.boxproc<() -> ()>) -> !fir.ref<tuple<i32>>
  %10 = fir.len_param_index l, !fir.type<sized(l:i32){x:f32}>(%n : index)
  return
}
// -----
// UNCHANGED
fir.global internal @g(dense<1> : tensor<2xi32>) {alignment = 8 : i64} constant target : !fir.array<2xi32>
fir.type_info @t abstract noinit extends !fir.type<parent> : !fir.type<t> dispatch_table {
  fir.dt_entry "area", @f deferred
} component_info {
  fir.dt_component "x" lbs [0, 2] init @g
}
fir.global_len "l", 3 : i32
fir.declare_reduction @sum : i32 init {
^bb0(%x: i32):
  fir.yield(%x : i32)
} combiner {
^bb0(%x: i32, %y: i32):
  fir.yield(%x : i32)
}
func.func @loops(%n: index, %c: i1, %r: !fir.ref<i32>) {
  %0 = fir.do_loop %i = %n to %n step %n reduce(#fir.reduce_attr<max> -> %r : !fir.ref<i32>) -> index {
    fir.result %i : index
  }
  %1:2 = fir.iterate_while (%i = %n to %n step %n) and (%ok = %c) iter_args(%x = %n) -> (index) {
    fir.result %ok, %x : i1, index
  }
  fir.do_concurrent {
    fir.do_concurrent.loop (%i) = (%n) to (%n) step (%n) reduce(byref @sum #fir.reduce_attr<add> %r -> %own : !fir.ref<i32>) {
    }
  }
  return
}
// -----
// Long types are remembered by how they start, and these two start alike.
// CHECK: i32}>, volatile>, !fir.ref<{{.*}}i32}>>, !fir.ref<{{.*}}i32}>, volatile>)
func.func private @long(!fir.ref<!fir.type<long{component0:i32,component1:i32,component2:i32,component3:i32,component4:i32,component5:i32,component6:i32,component7:i32,component8:i32,component9:i32,component10:i32,component11:i32,component12:i32,component13:i32}>, volatile>,
    !fir.ref<!fir.type<long{component0:i32,component1:i32,component2:i32,component3:i32,component4:i32,component5:i32,component6:i32,component7:i32,component8:i32,component9:i32,component10:i32,component11:i32,component12:i32,component13:i32}>>,
    !fir.ref<!fir.type<long{component0:i32,component1:i32,component2:i32,component3:i32,component4:i32,component5:i32,component6:i32,component7:i32,component8:i32,component9:i32,component10:i32,component11:i32,component12:i32,component13:i32}>, volatile>)
