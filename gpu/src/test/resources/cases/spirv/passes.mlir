// PASSES: spirv.module(spirv-lower-abi-attrs,spirv-update-vce)

// The buffer gets a layout, the callee's input is in the interface, and the built-in asks for its capability.
!data = !spirv.ptr<!spirv.struct<(f32, !spirv.array<2 x vector<3xf32>>)>, StorageBuffer>
// CHECK: requires #spirv.vce<v1.3, [Shader, GroupNonUniform, Matrix], [SPV_KHR_storage_buffer_storage_class]>
// CHECK: @k_arg_0 bind(1, 2) : !spirv.ptr<!spirv.struct<(f32 [0], !spirv.array<2 x vector<3xf32>, stride=16> [16])>
// CHECK: @k_arg_1 bind(1, 3) : !spirv.ptr<!spirv.struct<(f32 [0])>, Uniform>
// CHECK: spirv.func @k() "None" {
// CHECK-NOT: Bitcast
// CHECK: spirv.EntryPoint "GLCompute" @k, @lane
// CHECK-NEXT: spirv.ExecutionMode @k "LocalSize", 8, 4, 1
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniformVote], []>, #spirv.resource_limits<>>} {
  spirv.module Logical GLSL450 {
    spirv.GlobalVariable @lane built_in("SubgroupLocalInvocationId") : !spirv.ptr<i32, Input>
    spirv.func @helper() "None" {
      %0 = spirv.mlir.addressof @lane : !spirv.ptr<i32, Input>
      spirv.Return
    }
    spirv.func @k(%data: !data {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 2)>},
                  %x: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(1, 3), Uniform>}) "None"
        attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 4, 1]>} {
      spirv.FunctionCall @helper() : () -> ()
      %c0 = spirv.Constant 0 : i32
      %at = spirv.AccessChain %data[%c0] : !data, i32 -> !spirv.ptr<f32, StorageBuffer>
      spirv.Store "StorageBuffer" %at, %x : f32
      spirv.Return
    }
  }
}

// -----

// An interface that lists more than inputs and outputs keeps the module at 1.4.
// CHECK: requires #spirv.vce<v1.4,
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.module Logical GLSL450 {
    spirv.GlobalVariable @tile : !spirv.ptr<i32, Workgroup>
    spirv.func @k() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
      %0 = spirv.mlir.addressof @tile : !spirv.ptr<i32, Workgroup>
      spirv.Return
    }
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.module Logical GLSL450 {
    spirv.func @wide() "None" {
      // expected-error @+1 {{it needs one of [Float64]}}
      %0 = spirv.Constant 1.0 : f64
      spirv.Return
    }
  }
}

// -----

// expected-error @+1 {{has a 'spirv.target_env'}}
spirv.module Logical GLSL450 {}

// -----

// PASSES: decorate-spirv-composite-type-layout
// CHECK: @buffer : !spirv.ptr<!spirv.struct<(i8 [0], !spirv.struct<(i16 [0], f64 [8])> [8], !spirv.rtarray<i32, stride=4> [24])>
// CHECK: @shared : !spirv.ptr<!spirv.struct<(i8, f64)>, Workgroup>
spirv.module Logical GLSL450 {
  spirv.GlobalVariable @buffer : !spirv.ptr<!spirv.struct<(i8, !spirv.struct<(i16, f64)>, !spirv.rtarray<i32>)>, StorageBuffer>
  spirv.GlobalVariable @shared : !spirv.ptr<!spirv.struct<(i8, f64)>, Workgroup>
}

// -----

// PASSES: spirv-attach-target{module=^yes ver=v1.3 caps=Shader,Int8 client_api=Vulkan}
// CHECK: @yes [#spirv.target_env<#spirv.vce<v1.3, [Shader, Int8], []>, api=Vulkan, #spirv.resource_limits<>>]
// CHECK: @no {
gpu.module @yes {}
gpu.module @no {}
