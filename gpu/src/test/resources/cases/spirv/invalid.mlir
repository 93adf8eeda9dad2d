// expected-error @+1 {{cannot be made of index}}
func.func private @f(!spirv.ptr<index, Input>)

// -----

// expected-error @+1 {{is no StorageClass}}
func.func private @f(!spirv.ptr<i32, Cellar>)

// -----

// expected-error @+1 {{all members of a struct have offsets}}
func.func private @f(!spirv.struct<(i32 [0], i32)>)

// -----

// expected-error @+1 {{2 to 4 columns}}
func.func private @f(!spirv.matrix<5 x vector<2xf32>>)

// -----

// expected-error @+1 {{written without its members}}
func.func private @f(!spirv.struct<lost>)

// -----

// expected-error @+1 {{all positive or all dynamic}}
func.func private @f(!spirv.arm.tensor<2x?xi8>)

// -----

// expected-error @+1 {{from 1 to}}
func.func private @f(!spirv.array<0 x i8>)

// -----

spirv.func @f(%a: i7) "None" {
  // expected-error @+1 {{an integer of 8, 16, 32 or 64 bits}}
  %0 = spirv.IAdd %a, %a : i7
  spirv.Return
}

// -----

spirv.func @f(%a: f64) "None" {
  // expected-error @+1 {{f16 or f32}}
  %0 = spirv.GL.Exp %a : f64
  spirv.Return
}

// -----

spirv.func @f(%a: i32) "None" {
  // expected-error @+1 {{differ in width}}
  %0 = spirv.SConvert %a : i32 to si32
  spirv.Return
}

// -----

spirv.func @f(%a: i32) "None" {
  // expected-error @+1 {{same number of bits}}
  %0 = spirv.Bitcast %a : i32 to f64
  spirv.Return
}

// -----

spirv.func @f(%p: !spirv.ptr<i32, Workgroup>) "None" {
  // expected-error @+1 {{only one of the orders}}
  %0 = spirv.AtomicIIncrement <Device> <Acquire|Release> %p : !spirv.ptr<i32, Workgroup>
  spirv.Return
}

// -----

spirv.func @f(%p: !spirv.ptr<i32, Workgroup>) "None" {
  // expected-error @+1 {{power of two}}
  %0 = spirv.Load "Workgroup" %p ["Aligned", 12] : i32
  spirv.Return
}

// -----

spirv.func @f(%p: !spirv.ptr<!spirv.struct<(i32)>, Function>, %i: i32) "None" {
  // expected-error @+1 {{must be a spirv.Constant}}
  %0 = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.struct<(i32)>, Function>, i32 -> !spirv.ptr<i32, Function>
  spirv.Return
}

// -----

spirv.func @f(%v: vector<2xi32>) "None" {
  // expected-error @+1 {{has no member 2}}
  %0 = spirv.CompositeExtract %v[2 : i32] : vector<2xi32>
  spirv.Return
}

// -----

spirv.func @f(%a: f32) "None" {
  // expected-error @+1 {{cannot be made of 2}}
  %0 = spirv.CompositeConstruct %a, %a : (f32, f32) -> vector<3xf32>
  spirv.Return
}

// -----

spirv.func @f(%a: f32) "None" {
  // expected-error @+1 {{needs a cluster_size}}
  %0 = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %a : f32 -> f32
  spirv.Return
}

// -----

spirv.func @f(%a: i1) "None" {
  // expected-error @+1 {{must be Subgroup}}
  %0 = spirv.GroupNonUniformAll <Workgroup> %a : i1
  spirv.Return
}

// -----

spirv.func @f(%a: i32) "None" {
  // expected-error @+1 {{32 bits and a format}}
  %0 = spirv.SDot %a, %a : i32 -> i32
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{is no value of type}}
  %0 = spirv.Constant dense<1> : tensor<3xi32> : !spirv.array<2 x i32>
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{Function storage class}}
  %0 = spirv.Variable : !spirv.ptr<i32, Workgroup>
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{needs an entry, a header}}
  spirv.mlir.loop {
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f() "None" {
  // expected-error @+1 {{but gives}}
  %0 = spirv.mlir.selection -> i32 {
    spirv.Branch ^end
  ^end:
    spirv.mlir.merge
  }
  spirv.Return
}

// -----

spirv.func @f(%a: i32) "None" {
  // expected-error @+1 {{it returns}}
  spirv.ReturnValue %a : i32
  ^dead:
  spirv.Return
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{only ops of the spirv dialect}}
  %0 = arith.constant 1 : i32
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{there is no function @gone}}
  spirv.EntryPoint "GLCompute" @gone
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{Import linkage}}
  spirv.func @f() "None"
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @one = 1 : i32
  // expected-error @+1 {{must have type f32}}
  spirv.SpecConstantComposite @two (@one, @one) : vector<2xf32>
}
