// PASSES: fir-to-llvm-ir
func.func @padded() -> !fir.heap<!fir.type<t{a:i32,b:i64}>> {
  // CHECK: llvm.mlir.constant(16 : i64)
  // CHECK: llvm.call @malloc
  %0 = fir.allocmem !fir.type<t{a:i32,b:i64}>
  return %0 : !fir.heap<!fir.type<t{a:i32,b:i64}>>
}
// -----
func.func @part(%z: !fir.box<complex<f32>>) -> !fir.ref<f32> {
  // CHECK: %[[DATA:.*]] = llvm.load
  // CHECK: llvm.getelementptr %[[DATA]][0, 1]
  %c1 = arith.constant 1 : i32
  %0 = fir.coordinate_of %z, %c1 : (!fir.box<complex<f32>>, i32) -> !fir.ref<f32>
  return %0 : !fir.ref<f32>
}
// -----
// CHECK: llvm.mlir.global linkonce @filled() comdat(@__llvm_comdat::@filled)
fir.global linkonce @filled : !fir.array<2x3xi32> {
  // CHECK: llvm.mlir.constant(dense<7> : vector<3x2xi32>)
  // CHECK: llvm.insertvalue %{{.*}}[0, 1]
  // CHECK-NEXT: llvm.insertvalue %{{.*}}[1, 0]
  // CHECK-NEXT: llvm.return
  %c = arith.constant 7 : i32
  %0 = fir.undefined !fir.array<2x3xi32>
  %1 = fir.insert_on_range %0, %c from (0, 0) to (1, 2) : (!fir.array<2x3xi32>, i32) -> !fir.array<2x3xi32>
  %2 = fir.insert_on_range %1, %c from (1, 0) to (0, 1) : (!fir.array<2x3xi32>, i32) -> !fir.array<2x3xi32>
  fir.has_value %2 : !fir.array<2x3xi32>
}
// -----
func.func @unsigned(%x: ui8, %limit: ui8) {
  // CHECK: llvm.icmp "ule" %arg0, %arg1
  fir.select_case %x : ui8 [#fir.upper, %limit, ^end, unit, ^end]
^end:
  return
}
// -----
func.func @too_early(%c: i1) {
  // expected-error @below {{not legal for the target}}
  fir.if %c {
  }
  return
}
// -----
// PASSES: lower-fir
// CHECK: llvm.func @by_value(%arg0: !llvm.ptr {llvm.align = 8 : i32, llvm.byval = !llvm.struct<"large", (array<3 x f64>)>})
// CHECK: llvm.load %arg0 : !llvm.ptr -> !llvm.struct<"large"
// CHECK-NOT: fir.
func.func @by_value(%x: !fir.type<large{a:!fir.array<3xf64>}> {fir.bindc_name = "x"}) attributes {fir.bindc_name = "by_value"} {
  %0 = fir.allocmem !fir.type<large{a:!fir.array<3xf64>}> {fir.must_be_heap = true}
  fir.store %x to %0 : !fir.heap<!fir.type<large{a:!fir.array<3xf64>}>>
  return
}
// -----
!list = !fir.box<!fir.heap<!fir.array<?xf32>>>
fir.global @list : !list
func.func private @change()
// CHECK: @read_once
func.func @read_once(%n: index, %x: f32) {
  // CHECK-NOT: llvm.alloca
  // CHECK: llvm.load
  // CHECK: llvm.br
  // CHECK-NOT: llvm.load
  // CHECK: llvm.return
  %0 = fir.address_of(@list) : !fir.ref<!list>
  %1 = fir.declare %0 {uniq_name = "list"} : (!fir.ref<!list>) -> !fir.ref<!list>
  fir.do_loop %i = %n to %n step %n {
    %2 = fir.load %1 : !fir.ref<!list>
    %3 = fir.array_coor %2 %i : (!list, index) -> !fir.ref<f32>
    fir.store %x to %3 : !fir.ref<f32>
  }
  return
}
// CHECK: @read_each_time
func.func @read_each_time(%n: index, %x: f32) {
  // CHECK-NOT: llvm.load
  // CHECK: llvm.cond_br
  // CHECK: llvm.load
  // CHECK: llvm.call @change
  %0 = fir.address_of(@list) : !fir.ref<!list>
  %1 = fir.declare %0 {uniq_name = "list"} : (!fir.ref<!list>) -> !fir.ref<!list>
  fir.do_loop %i = %n to %n step %n {
    %2 = fir.load %1 : !fir.ref<!list>
    fir.call @change() : () -> ()
    %3 = fir.array_coor %2 %i : (!list, index) -> !fir.ref<f32>
    fir.store %x to %3 : !fir.ref<f32>
  }
  return
}
// -----
func.func @powers(%x: i32, %n: i32) -> (i32, i32) {
  // CHECK: %[[SQUARE:.*]] = llvm.mul %arg0, %arg0
  // CHECK: %[[CUBE:.*]] = llvm.mul %arg0, %[[SQUARE]]
  // CHECK: llvm.cond_br
  // CHECK: llvm.insertvalue %[[CUBE]]
  %three = arith.constant 3 : i32
  %0 = math.ipowi %x, %three : i32
  %1 = math.ipowi %x, %n : i32
  return %0, %1 : i32, i32
}
