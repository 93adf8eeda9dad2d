// PASSES: canonicalize
func.func @conversions(%x: i8, %c: i1, %r: !fir.ref<i32>) -> (i64, i1, !fir.ptr<i32>, index, !fir.ref<i32>) {
  // CHECK: %[[SEVEN:.*]] = arith.constant 7 : index
  // CHECK: %[[WIDE:.*]] = fir.convert %arg0 : (i8) -> i64
  // CHECK: %[[POINTER:.*]] = fir.convert %arg2 : (!fir.ref<i32>) -> !fir.ptr<i32>
  // CHECK: return %[[WIDE]], %arg1, %[[POINTER]], %[[SEVEN]], %arg2
  %0 = fir.convert %x : (i8) -> i32
  %1 = fir.convert %0 : (i32) -> i64
  %2 = fir.convert %c : (i1) -> !fir.logical<4>
  %3 = fir.convert %2 : (!fir.logical<4>) -> i1
  %4 = fir.convert %r : (!fir.ref<i32>) -> !fir.heap<i32>
  %5 = fir.convert %4 : (!fir.heap<i32>) -> !fir.ptr<i32>
  %6 = arith.constant 7 : i32
  %7 = fir.convert %6 : (i32) -> index
  %8 = fir.volatile_cast %r : (!fir.ref<i32>) -> !fir.ref<i32>
  return %1, %3, %5, %7, %8 : i64, i1, !fir.ptr<i32>, index, !fir.ref<i32>
}
// -----
// UNCHANGED
func.func @lossy(%x: i64, %y: f64, %r: !fir.ref<i32>) -> (i64, f16, !fir.ref<i32, volatile>) {
  %0 = fir.convert %x : (i64) -> i8
  %1 = fir.convert %0 : (i8) -> i64
  %2 = fir.convert %y : (f64) -> f32
  %3 = fir.convert %2 : (f32) -> f16
  %4 = fir.volatile_cast %r : (!fir.ref<i32>) -> !fir.ref<i32, volatile>
  %unused = fir.load %4 : !fir.ref<i32, volatile>
  return %1, %3, %4 : i64, f16, !fir.ref<i32, volatile>
}
// -----
func.func @boxes(%r: !fir.ref<f32>, %s: !fir.ref<!fir.char<1,?>>, %n: index) -> (!fir.ref<f32>, index, i1, index, i1) {
  // CHECK: return %arg0, %arg2, %true, %c1, %true
  %0 = fir.embox %r : (!fir.ref<f32>) -> !fir.box<f32>
  %1 = fir.box_addr %0 : (!fir.box<f32>) -> !fir.ref<f32>
  %2 = fir.emboxchar %s, %n : (!fir.ref<!fir.char<1,?>>, index) -> !fir.boxchar<1>
  %3 = fir.boxchar_len %2 : (!fir.boxchar<1>) -> index
  %4 = fir.is_contiguous_box %0 whole : (!fir.box<f32>) -> i1
  %5 = fir.box_total_elements %0 : (!fir.box<f32>) -> index
  %6 = fir.assumed_size_extent : index
  %7 = fir.is_assumed_size_extent %6 : (index) -> i1
  return %1, %3, %4, %5, %7 : !fir.ref<f32>, index, i1, index, i1
}
// -----
// UNCHANGED
!a = !fir.array<?xf32>
func.func @unknown(%r: !fir.ref<!a>, %s: !fir.shape<1>, %part: !fir.slice<1>, %any: !fir.box<none>, %c: !fir.boxchar<1>) -> (!fir.ref<!a>, i1, index, i1) {
  %0 = fir.embox %r(%s) [%part] : (!fir.ref<!a>, !fir.shape<1>, !fir.slice<1>) -> !fir.box<!a>
  %1 = fir.box_addr %0 : (!fir.box<!a>) -> !fir.ref<!a>
  %2 = fir.is_contiguous_box %any whole : (!fir.box<none>) -> i1
  %3 = fir.box_total_elements %0 : (!fir.box<!a>) -> index
  %4 = fir.boxchar_len %c : (!fir.boxchar<1>) -> index
  %5 = fir.is_assumed_size_extent %4 : (index) -> i1
  return %1, %2, %3, %5 : !fir.ref<!a>, i1, index, i1
}
// -----
!a = !fir.array<?xf32>
func.func @section(%r: !fir.ref<!a>, %low: index, %n: index, %i: index) -> !fir.ref<f32> {
  // CHECK: %[[SUM:.*]] = arith.addi %arg3, %arg1
  // CHECK: %[[INDEX:.*]] = arith.subi %[[SUM]], %c1
  // CHECK: fir.array_coor %arg0(%0) [%1] %[[INDEX]]
  %s = fir.shape_shift %low, %n : (index, index) -> !fir.shapeshift<1>
  %part = fir.slice %n, %n, %n : (index, index, index) -> !fir.slice<1>
  %b = fir.embox %r(%s) [%part] : (!fir.ref<!a>, !fir.shapeshift<1>, !fir.slice<1>) -> !fir.box<!a>
  %0 = fir.array_coor %b %i : (!fir.box<!a>, index) -> !fir.ref<f32>
  return %0 : !fir.ref<f32>
}
// -----
// UNCHANGED
func.func @reshaped(%b: !fir.box<!fir.array<?xf32>>, %n: index) -> !fir.ref<f32> {
  %s = fir.shape %n, %n : (index, index) -> !fir.shape<2>
  %m = fir.rebox %b(%s) : (!fir.box<!fir.array<?xf32>>, !fir.shape<2>) -> !fir.box<!fir.array<?x?xf32>>
  %0 = fir.array_coor %m %n, %n : (!fir.box<!fir.array<?x?xf32>>, index, index) -> !fir.ref<f32>
  return %0 : !fir.ref<f32>
}
// -----
func.func @complex(%a: complex<f32>, %b: complex<f32>) -> (complex<f32>, complex<f32>) {
  // CHECK: %[[SUM:.*]] = fir.addc %arg0, %arg1
  // CHECK: %[[MIXED:.*]] = fir.insert_value {{.*}}[1 : index]
  // CHECK: return %[[SUM]], %[[MIXED]]
  %ar = fir.extract_value %a, [0 : index] : (complex<f32>) -> f32
  %ai = fir.extract_value %a, [1 : index] : (complex<f32>) -> f32
  %br = fir.extract_value %b, [0 : index] : (complex<f32>) -> f32
  %bi = fir.extract_value %b, [1 : index] : (complex<f32>) -> f32
  %re = arith.addf %ar, %br : f32
  %im = arith.addf %ai, %bi : f32
  %other = arith.subf %ai, %bi : f32
  %0 = fir.insert_value %a, %re, [0 : index] : (complex<f32>, f32) -> complex<f32>
  %1 = fir.insert_value %0, %im, [1 : index] : (complex<f32>, f32) -> complex<f32>
  %2 = fir.insert_value %0, %other, [1 : index] : (complex<f32>, f32) -> complex<f32>
  return %1, %2 : complex<f32>, complex<f32>
}
// -----
// PASSES: mem2reg
func.func @promoted(%x: i32) -> i32 {
  // CHECK-NOT: fir.alloca
  // CHECK: return %arg0
  %v = fir.alloca i32
  fir.store %x to %v : !fir.ref<i32>
  %0 = fir.load %v : !fir.ref<i32>
  return %0 : i32
}
// -----
// UNCHANGED
func.func @escapes() -> i32 {
  %v = fir.alloca i32
  fir.call @read(%v) : (!fir.ref<i32>) -> ()
  %0 = fir.load %v : !fir.ref<i32>
  return %0 : i32
}
// -----
// PASSES: inline
func.func @get(%r: !fir.ref<i32>) -> i32 {
  %0 = fir.load %r : !fir.ref<i32>
  return %0 : i32
}
// CHECK: @caller
func.func @caller(%r: !fir.ref<i32>) -> (i32, i32) {
  // CHECK-NEXT: fir.load %arg0
  // CHECK-NEXT: fir.call @get(%arg0) {inline_attr
  %0 = fir.call @get(%r) : (!fir.ref<i32>) -> i32
  %1 = fir.call @get(%r) {inline_attr = #fir.inline_attrs<no_inline>} : (!fir.ref<i32>) -> i32
  return %0, %1 : i32, i32
}
