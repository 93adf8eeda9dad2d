// PASSES: convert-arith-to-spirv
// CHECK: spirv.IMul {{.*}} : i32
// CHECK: spirv.LogicalNotEqual
// CHECK: spirv.FUnordLessThanEqual
// CHECK: dense<[1, 2, 3, 4]> : tensor<4xi32> : !spirv.array<4 x i32>
func.func @f(%a: index, %b: i1, %x: f32) {
  %c = arith.muli %a, %a : index
  %d = arith.addi %b, %b : i1
  %e = arith.cmpf ule, %x, %x : f32
  %f = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>
  return
}
// -----
// A sum in a wider integer is cut to its own width before it is divided.
// CHECK: spirv.IAdd
// CHECK: spirv.ShiftLeftLogical
// CHECK: spirv.ShiftRightArithmetic
// CHECK: spirv.SDiv
// CHECK: spirv.Constant 255
// CHECK: spirv.UMod
func.func @f(%a: i8, %b: i8) {
  %sum = arith.addi %a, %b : i8
  %q = arith.divsi %sum, %b : i8
  %r = arith.remui %sum, %b : i8
  return
}
// -----
// As a signed number, true is -1.
// CHECK: spirv.Constant -1 : i32
// CHECK: spirv.BitwiseAnd
// CHECK: spirv.Constant -1.0
func.func @f(%b: i1, %i: index) {
  %wide = arith.index_cast %b : i1 to index
  %low = arith.index_cast %i : index to i1
  %real = arith.sitofp %b : i1 to f32
  return
}
// -----
// CHECK: spirv.CL.fmax
// CHECK-NOT: IsNan
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Kernel], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  func.func @f(%x: f32, %y: f32) {
    %m = arith.maxnumf %x, %y : f32
    return
  }
}
// -----
func.func @f(%a: i64, %b: i64) {
  // expected-error @+1 {{it is not legal for the target}}
  %c = arith.addi %a, %b : i64
  return
}
// -----
func.func @f() {
  // expected-error @+1 {{it is not legal for the target}}
  %c = arith.constant 4294967296 : index
  return
}
// -----
// PASSES: convert-index-to-spirv
// CHECK: %[[Q:.*]] = spirv.SDiv
// CHECK: %[[LESS:.*]] = spirv.ISub %[[Q]]
// CHECK: spirv.Select %{{.*}}, %[[LESS]], %[[Q]]
func.func @f(%n: index, %m: index) {
  %q = index.floordivs %n, %m
  return
}
// -----
// PASSES: convert-math-to-spirv
// CHECK: spirv.GL.InverseSqrt
// CHECK: spirv.BitwiseOr
func.func @f(%x: vector<2xf32>) {
  %r = math.rsqrt %x : vector<2xf32>
  %c = math.copysign %x, %r : vector<2xf32>
  return
}
// -----
// UNCHANGED
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Float64], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  func.func @f(%x: f64, %y: f32) {
    %r = math.log2 %x : f64
    %e = math.erf %y : f32
    return
  }
}
// -----
// PASSES: convert-vector-to-spirv
// CHECK: spirv.VectorExtractDynamic
// CHECK: spirv.CompositeConstruct
// CHECK: spirv.GL.FMax
// CHECK: spirv.IsNan
// CHECK: spirv.VectorShuffle [1 : i32, 2 : i32]
func.func @f(%v: vector<4xf32>, %s: vector<1xf32>, %i: index) {
  %a = vector.extract %v[%i] : f32 from vector<4xf32>
  %b = vector.shuffle %v, %s [4, 1] : vector<4xf32>, vector<1xf32>
  %c = vector.reduction <maximumf>, %b : vector<2xf32> into f32
  %d = vector.extract_strided_slice %v {offsets = [1], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}
// -----
// UNCHANGED
func.func @f(%v: vector<2x2xf32>) {
  %a = vector.extract %v[0] : vector<2xf32> from vector<2x2xf32>
  return
}
// -----
// PASSES: convert-ub-to-spirv
// CHECK: spirv.Undef : i32
func.func @f() {
  %p = ub.poison : index
  return
}
