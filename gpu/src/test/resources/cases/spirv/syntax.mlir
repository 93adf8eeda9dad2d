// CHECK: !spirv.struct<node, (f32 [0, NonWritable], !spirv.ptr<!spirv.struct<node>, PhysicalStorageBuffer> [8]), Block>
// CHECK-SAME: !spirv.array<3 x vector<2xf16>, stride=4>, !spirv.rtarray<i64>, !spirv.matrix<2 x vector<3xf32>>
// CHECK-SAME: !spirv.coopmatrix<8x4xf16, Subgroup, MatrixB>, !spirv.arm.tensor<*xi8>, !spirv.arm.tensor<?x?xi8>
func.func private @types(
    !spirv.struct<node, (f32 [0, NonWritable], !spirv.ptr<!spirv.struct<node>, PhysicalStorageBuffer> [8]), Block>,
    !spirv.array<3xvector<2xf16>, stride=4>, !spirv.rtarray<i64>, !spirv.matrix<2 x vector<3xf32>>,
    !spirv.coopmatrix<8x4xf16, Subgroup, MatrixB>, !spirv.arm.tensor<*xi8>, !spirv.arm.tensor<?x?xi8>)

// -----

// CHECK: #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_multiview]>, api=Vulkan, AMD:CPU:7, #spirv.resource_limits<subgroup_size = 8>>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_multiview]>,
    api=Vulkan, AMD:CPU:7, #spirv.resource_limits<max_compute_workgroup_invocations = 128, subgroup_size = 8>>} {}

// -----

spirv.func @constants() "Inline|Pure" {
  // CHECK: %cst-7_si16 = spirv.Constant -7 : si16
  %a = spirv.Constant -7 : si16
  // CHECK: %cst_vec_2xi1 = spirv.Constant dense<[true, false]> : vector<2xi1>
  %b = spirv.Constant dense<[true, false]> : vector<2xi1>
  // CHECK: spirv.Constant dense<[1, 2]> : !spirv.arm.tensor<2xi8>
  %c = spirv.Constant dense<[1, 2]> : !spirv.arm.tensor<2xi8>
  // CHECK: spirv.Constant [1 : i32, true] : !spirv.struct<(i32, i1)>
  %d = spirv.Constant [1 : i32, true] : !spirv.struct<(i32, i1)>
  // CHECK: wraps "spirv.SNegate"(%cst-7_si16) : (si16) -> si16
  %e = spirv.SpecConstantOperation wraps "spirv.SNegate"(%a) : (si16) -> si16
  spirv.Return
}

// -----

spirv.func @memory(%p: !spirv.ptr<i32, StorageBuffer>, %v: vector<2xi32>, %at: vector<2xf32>, %level: f32,
    %image: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, R32f>>) "None" {
  // CHECK: spirv.Load "StorageBuffer" %arg0 ["Volatile|Aligned", 8] : i32
  %x = spirv.Load "StorageBuffer" %p ["Aligned|Volatile", 8] : i32
  // CHECK: spirv.AtomicCompareExchange <Device> <Acquire|UniformMemory> <None>
  %y = spirv.AtomicCompareExchange <Device> <UniformMemory|Acquire> <None> %p, %x, %x : !spirv.ptr<i32, StorageBuffer>
  // CHECK: spirv.INTEL.SubgroupBlockWrite %arg0, %arg1 : vector<2xi32>
  spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %p, %v : vector<2xi32>
  // CHECK: spirv.ImageSampleExplicitLod %arg4, %arg2 ["Lod"], %arg3
  %texel = spirv.ImageSampleExplicitLod %image, %at ["Lod"], %level
      : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, R32f>>, vector<2xf32>, f32 -> vector<4xf32>
  spirv.Return
}
