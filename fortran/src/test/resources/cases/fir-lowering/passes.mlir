// PASSES: cfg-conversion
func.func @count(%n: index, %c: i1) -> index {
  // CHECK: %[[TRIPS:.*]] = arith.divsi
  // CHECK: cf.br ^bb1(%arg0, %[[TRIPS]] : index, index)
  // CHECK: ^bb1(%[[I:.*]]: index, %{{.*}}: index)
  // CHECK: cf.cond_br %arg1 weights([1, 9])
  // CHECK: return %[[I]]
  %0 = fir.do_loop %i = %n to %n step %n -> index {
    fir.if %c weights([1, 9]) {
    }
    fir.result %i : index
  }
  return %0 : index
}
// -----
func.func @single_block(%n: index, %c: i1) {
  // CHECK: scf.for
  // CHECK-NEXT: scf.execute_region
  // CHECK-NEXT: cf.cond_br
  scf.for %i = %n to %n step %n {
    fir.if %c {
    }
  }
  return
}
// -----
// PASSES: fir-to-scf{parallel-unordered}
func.func @structured(%n: index, %c: i1) {
  // CHECK: scf.parallel
  // CHECK: scf.for
  // CHECK: scf.while
  // CHECK: scf.if
  fir.do_loop %i = %n to %n step %n unordered {
  }
  fir.do_loop %i = %n to %n step %n {
  }
  %0 = fir.iterate_while (%i = %n to %n step %n) and (%ok = %c) {
    fir.if %ok {
    }
    fir.result %ok : i1
  }
  return
}
// -----
// PASSES: abstract-result
!t = !fir.type<t{x:f32}>
// CHECK: func.func @either(%arg0: !fir.ref<!fir.type<t{x:f32}>>, %arg1: i1) {
func.func @either(%c: i1) -> !t {
  // Only one of two variables can live in the caller's place.
  // CHECK-NEXT: fir.alloca
  // CHECK-NOT: fir.alloca
  // CHECK: fir.store %{{.*}} to %arg0
  %a = fir.alloca !t
  %b = fir.alloca !t
  cf.cond_br %c, ^first, ^second
^first:
  %0 = fir.load %a : !fir.ref<!t>
  return %0 : !t
^second:
  %1 = fir.load %b : !fir.ref<!t>
  return %1 : !t
}
func.func @caller(%c: i1, %place: !fir.ref<!t>) {
  // CHECK: fir.call @either(%arg1, %arg0)
  // CHECK: %[[VALUE:.*]] = fir.call @in_c() proc_attrs<bind_c>
  // CHECK: fir.store %[[VALUE]] to %arg1
  %0 = fir.call @either(%c) : (i1) -> !t
  fir.save_result %0 to %place : !t, !fir.ref<!t>
  %1 = fir.call @in_c() proc_attrs<bind_c> : () -> !t
  fir.save_result %1 to %place : !t, !fir.ref<!t>
  return
}
// -----
// PASSES: abstract-result
!t = !fir.type<t{x:f32}>
// The variable changes after it is read, so it is not the result.
func.func @overwritten(%x: f32) -> !t {
  // CHECK: %[[VALUE:.*]] = fir.load
  // CHECK: fir.store %[[VALUE]] to %arg0
  %a = fir.alloca !t
  %named = fir.declare %a {uniq_name = "a"} : (!fir.ref<!t>) -> !fir.ref<!t>
  %0 = fir.load %named : !fir.ref<!t>
  %part = fir.coordinate_of %named, x : (!fir.ref<!t>) -> !fir.ref<f32>
  fir.store %x to %part : !fir.ref<f32>
  return %0 : !t
}
// -----
func.func @unsaved() {
  // expected-error @below {{by fir.save_result}}
  %0 = fir.call @f() : () -> !fir.array<2xf32>
  return
}
// -----
// PASSES: external-name-interop,compiler-generated-names
// CHECK: fir.global common @__BLNK__
// CHECK: fir.global @_QMmEXdtXt
// CHECK: func.func @_QMmPinner
// CHECK-NEXT: fir.call @outer_()
// CHECK: @outer_() attributes {fir.internal_name = "_QPouter"}
fir.global common @_QC(dense<0> : vector<4xi8>) : !fir.array<4xi8>
fir.global @_QMmE.dt.t : i8
func.func @_QMmPinner() {
  fir.call @_QPouter() : () -> ()
  return
}
func.func private @_QPouter()
// -----
// PASSES: boxed-procedure
// CHECK: @pass(%arg0: () -> (), %arg1: !fir.ref<tuple<i32>>, %arg2: !fir.ref<!fir.type<holderUnboxProc{p:() -> ()}>>, %arg3: !fir.type<plain{x:i32}>)
func.func @pass(%f: () -> (), %host: !fir.ref<tuple<i32>>, %h: !fir.ref<!fir.type<holder{p:!fir.boxproc<() -> ()>}>>, %p: !fir.type<plain{x:i32}>) {
  // CHECK: fir.call @llvm.init.trampoline
  // CHECK: fir.call @llvm.adjust.trampoline
  %0 = fir.emboxproc %f, %host : (() -> (), !fir.ref<tuple<i32>>) -> !fir.boxproc<() -> ()>
  return
}
// -----
// PASSES: character-conversion,convert-complex-pow
func.func @calls(%n: i64, %s: !fir.ref<!fir.char<1,4>>, %w: !fir.ref<!fir.char<4,4>>, %z: complex<f64>) {
  // CHECK: fir.do_loop
  // CHECK: arith.extui %{{.*}} : i8 to i32
  // CHECK: fir.call @_FortranAzpowk
  // CHECK: fir.call @cpow
  // CHECK: complex.mul
  fir.char_convert %s for %n to %w : !fir.ref<!fir.char<1,4>>, i64, !fir.ref<!fir.char<4,4>>
  %0 = complex.powi %z, %n : complex<f64>, i64
  %1 = complex.pow %z, %z : complex<f64>
  %2 = complex.mul %z, %z : complex<f64>
  return
}
// -----
// PASSES: fir-polymorphic-op
fir.global @_QMmE.dt.base : i8
fir.global @_QMmE.dt.child : i8
fir.type_info @_QMmTchild extends !fir.type<_QMmTbase> : !fir.type<_QMmTchild>
func.func @most_specific_first(%x: !fir.class<none>) {
  // CHECK: arith.constant 27 : i8
  // CHECK: fir.address_of(@_QMmE.dt.child)
  // CHECK: fir.address_of(@_QMmE.dt.base)
  fir.select_type %x : !fir.class<none> [unit, ^end, #fir.class_is<!fir.type<_QMmTbase>>, ^end, #fir.class_is<!fir.type<_QMmTchild>>, ^end, #fir.type_is<f32>, ^end]
^end:
  return
}
// -----
func.func @undescribed(%x: !fir.class<!fir.type<t>>) {
  // expected-error @below {{no global that describes}}
  fir.dispatch "f"(%x : !fir.class<!fir.type<t>>)
  return
}
// -----
// PASSES: cg-rewrite
func.func @spelled(%r: !fir.ref<!fir.array<?xf32>>, %low: index, %n: index) -> !fir.ref<f32> {
  // CHECK-NOT: fir.shape
  // CHECK: fircg.ext_array_coor %arg0(%arg2) origin %arg1<%arg2>
  %s = fir.shape_shift %low, %n : (index, index) -> !fir.shapeshift<1>
  %0 = fir.declare %r(%s) {uniq_name = "r"} : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>) -> !fir.ref<!fir.array<?xf32>>
  %1 = fir.array_coor %0(%s) %n : (!fir.ref<!fir.array<?xf32>>, !fir.shapeshift<1>, index) -> !fir.ref<f32>
  return %1 : !fir.ref<f32>
}
// -----
// PASSES: target-rewrite
// CHECK: @string(!fir.ref<!fir.char<1,?>>, i32, i64)
// CHECK: @complexes(!fir.vector<2:f32>, f64, f64) -> tuple<f64, f64>
// CHECK: @small(i64, f64)
// CHECK: @no_registers(i64, i64, i64, i64, i64, !fir.ref<!fir.type<two{a:i64,b:i64}>> {llvm.align = 8 : i32, llvm.byval
// CHECK: @odd_complex(f64, f64, f64, f64, f64, f64, f64, !fir.ref<tuple<f64, f64>> {llvm.align = 8 : i32, llvm.byval
// CHECK: @large(!fir.ref<{{.*}}llvm.sret
// CHECK: @narrow(i1 {llvm.zeroext}, i8 {llvm.signext})
// CHECK: @fortran(i1, i8)
func.func private @string(!fir.boxchar<1>, i32)
func.func private @complexes(complex<f32>, complex<f64>) -> complex<f64>
func.func private @small(!fir.type<mixed{i:i32,x:f32,y:f64}>)
func.func private @no_registers(i64, i64, i64, i64, i64, !fir.type<two{a:i64,b:i64}>)
func.func private @odd_complex(f64, f64, f64, f64, f64, f64, f64, complex<f64>)
func.func private @large() -> !fir.type<large{a:!fir.array<3xf64>}>
func.func private @narrow(i1, i8) attributes {fir.runtime}
func.func private @fortran(i1, i8)
// -----
// expected-error @below {{only for x86-64 Linux}}
module attributes {llvm.target_triple = "aarch64-unknown-linux-gnu"} {
}
// -----
// PASSES: cfg-conversion
// The regions of scf.while must stay one block each.
// CHECK: scf.execute_region
// CHECK-NEXT: cf.cond_br
func.func @in_while(%c: i1) {
  scf.while : () -> () {
    scf.condition(%c)
  } do {
    fir.if %c {
      fir.call @f() : () -> ()
    }
    scf.yield
  }
  return
}
