// PASSES: convert-gpu-to-spirv
// CHECK: spirv.module @__spv__m Logical GLSL450
// CHECK: built_in("LocalInvocationId")
// CHECK: spirv.GlobalVariable @__workgroup_mem__0
// CHECK: interface_var_abi<(0, 0)>{{.*}}interface_var_abi<(0, 1), StorageBuffer>{{.*}}workgroup_size = [64, 1, 1]
// CHECK: spirv.Variable
// CHECK: spirv.Constant 64
// CHECK: <AcquireRelease|WorkgroupMemory>
// CHECK: gpu.module @m
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformShuffle], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  gpu.module @m {
    gpu.func @k(%data: memref<64xf32>, %scale: f32) workgroup(%tile : memref<64xf32>) private(%own : memref<f32>) kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
      %i = gpu.thread_id x
      %n = gpu.block_dim x
      %x = memref.load %data[%i] : memref<64xf32>
      memref.store %x, %tile[%i] : memref<64xf32>
      gpu.barrier
      memref.store %scale, %own[] : memref<f32>
      gpu.return
    }
  }
}
// -----
// A barrier also orders writes to buffers.
// CHECK: UniformMemory
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformShuffle], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  gpu.module @m {
    gpu.func @k(%data: memref<f32>, %x: f32) kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
      memref.store %x, %data[] : memref<f32>
      gpu.barrier
      gpu.return
    }
  }
}
// -----
// CHECK: spirv.GroupNonUniformShuffle <Subgroup>
// CHECK: spirv.ULessThan %arg1
// CHECK: spirv.GroupNonUniformFMax
// CHECK: spirv.GroupNonUniformLogicalOr
// CHECK: spirv.GL.Exp
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformArithmetic, GroupNonUniformShuffle], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  gpu.module @m {
    gpu.func @k(%x: f32, %lane: i32) kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
      %width = arith.constant 32 : i32
      %y, %ok = gpu.shuffle idx %x, %lane, %width : f32
      %most = gpu.subgroup_reduce maximumf %y : (f32) -> f32
      %e = math.erf %most : f32
      gpu.return
    }
  }
}
// -----
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], [SPV_KHR_storage_buffer_storage_class]>, #spirv.resource_limits<>>} {
  gpu.module @m {
    gpu.func @k(%x: f32) kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
      // expected-error @+1 {{it is not legal for the target}}
      %sum = gpu.subgroup_reduce add %x : (f32) -> f32
      gpu.return
    }
  }
}
// -----
// CHECK: gpu.module @m
// CHECK: Physical32 OpenCL
// CHECK: spirv.CL.printf
// CHECK: func.func @k(%arg0: i32) attributes {gpu.kernel}
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Kernel, Addresses, Int8], []>, #spirv.resource_limits<>>} {
  gpu.module @m {
    gpu.func @k(%x: i32) kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
      gpu.printf "%d", %x : i32
      gpu.return
    }
  }
}
// -----
// CHECK: spirv.KHR.CooperativeMatrixLoad {{.*}} <ColumnMajor>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [Shader, CooperativeMatrixKHR], [SPV_KHR_cooperative_matrix]>, #spirv.resource_limits<>>} {
  gpu.module @m {
    gpu.func @k(%m: memref<16x16xf32>, %i: index) kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
      %c = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 16 : index, transpose} : memref<16x16xf32> -> !gpu.mma_matrix<16x16xf32, "COp">
      gpu.return
    }
  }
}
// -----
// GLSL has no logarithm of an f64.
// CHECK-NOT: GL.Log
// CHECK: spirv.GL.Fma
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Float64, Int64], []>, #spirv.resource_limits<>>} {
  gpu.module @m {
    gpu.func @logarithm(%x: f64) -> f64 {
      %r = math.log %x : f64
      gpu.return %r : f64
    }
  }
}

// -----

// Modules for one target share their patterns, but no variables.
// PASSES: convert-gpu-to-spirv
// CHECK: spirv.module @__spv__first
// CHECK-NEXT: spirv.GlobalVariable @__builtin__LocalInvocationId__
// CHECK: spirv.module @__spv__second
// CHECK-NEXT: spirv.GlobalVariable @__builtin__LocalInvocationId__
gpu.module @first {
  gpu.func @f() kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
    %i = gpu.thread_id x
    gpu.return
  }
}
gpu.module @second {
  gpu.func @f() kernel attributes {known_block_size = array<i32: 8, 1, 1>} {
    %i = gpu.thread_id x
    gpu.return
  }
}
