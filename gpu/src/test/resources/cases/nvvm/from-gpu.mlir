// PASSES: builtin.module(gpu.module(convert-gpu-to-nvvm))
// CHECK: llvm.mlir.global internal @__wg_fill_0() {addr_space = 3 : i32} : !llvm.array<64 x f32>
// CHECK: llvm.func @__nv_tanhf(f32) -> f32
// CHECK: llvm.func @fill(%arg0: f16) {{.*}}nvvm.kernel, nvvm.maxntid = array<i32: 64, 1, 1>
// CHECK: nvvm.read.ptx.sreg.tid.x range <i32, 0, 64>
// CHECK: llvm.call @__nv_tanhf
// CHECK: llvm.store {{.*}} !llvm.ptr<3>
// CHECK: nvvm.barrier0
gpu.module @kernels {
  gpu.func @fill(%x: f16) workgroup(%tile: memref<64xf32, #gpu.address_space<workgroup>>) kernel attributes {known_block_size = array<i32: 64, 1, 1>} {
    %i = gpu.thread_id x
    %y = math.tanh %x : f16
    %z = arith.extf %y : f16 to f32
    memref.store %z, %tile[%i] : memref<64xf32, #gpu.address_space<workgroup>>
    gpu.barrier
    gpu.return
  }
}

// -----
// Narrow integers are widened as C does.
// CHECK: llvm.func @__assertfail
// CHECK: llvm.sext %arg0 : i8 to i32
// CHECK: llvm.call @vprintf
// CHECK: llvm.call @__assertfail
gpu.module @kernels {
  gpu.func @report(%x: i8, %fine: i1) kernel {
    gpu.printf "%d", %x : i8
    cf.assert %fine, "not fine"
    gpu.return
  }
}

// -----
// A wide value moves word by word, and upwards every lane may be read.
// CHECK: %[[LOWEST:.*]] = llvm.mlir.constant(0 : i32)
// CHECK: nvvm.shfl.sync up {{.*}}, %arg1, %[[LOWEST]] : i32
// CHECK: nvvm.shfl.sync up {{.*}}, %arg1, %[[LOWEST]] : i32
gpu.module @kernels {
  gpu.func @shift(%x: f64, %by: i32, %width: i32) -> f64 {
    %y, %valid = gpu.shuffle up %x, %by, %width : f64
    gpu.return %y : f64
  }
}

// -----
// CHECK: nvvm.barrier0
// CHECK: nvvm.barrier0
// CHECK-NOT: nvvm.barrier0
gpu.module @kernels {
  gpu.func @once(%x: f32, %out: memref<f32>) kernel {
    %sum = gpu.all_reduce add %x uniform {} : (f32) -> f32
    memref.store %sum, %out[] : memref<f32>
    gpu.return
  }
}

// -----
// In a loop, a third barrier keeps the result until all have read it.
// CHECK: nvvm.barrier0
// CHECK: nvvm.barrier0
// CHECK: llvm.load
// CHECK-NEXT: nvvm.barrier0
gpu.module @kernels {
  gpu.func @again(%x: f32, %more: i1) kernel {
    cf.br ^loop(%x : f32)
  ^loop(%y: f32):
    %sum = gpu.all_reduce add %y uniform {} : (f32) -> f32
    cf.cond_br %more, ^loop(%sum : f32), ^done
  ^done:
    gpu.return
  }
}

// -----
// CHECK: nvvm.wmma.load {{.*}}k = 16 : i32, layout = #nvvm.mma_layout<col>, m = 32 : i32, n = 8 : i32
gpu.module @kernels {
  gpu.func @load(%m: memref<32x32xf16>, %i: index) -> !gpu.mma_matrix<16x8xf16, "BOp"> {
    %b = gpu.subgroup_mma_load_matrix %m[%i, %i] {leadDimension = 32 : index, transpose} : memref<32x32xf16> -> !gpu.mma_matrix<16x8xf16, "BOp">
    gpu.return %b : !gpu.mma_matrix<16x8xf16, "BOp">
  }
}

// -----
gpu.module @kernels {
  func.func private @__nv_expf(i32)
  // expected-note @above {{it is here}}
  gpu.func @clash(%x: f32) -> f32 {
    // expected-error @below {{another symbol of that name}}
    %y = math.exp %x : f32
    gpu.return %y : f32
  }
}

// -----
// PASSES: builtin.module(gpu.module(convert-gpu-to-nvvm{has-redux=true index-bitwidth=32}))
// CHECK: nvvm.redux.sync umin
// CHECK-NOT: nvvm.redux.sync
// CHECK: nvvm.shfl.sync bfly
gpu.module @kernels {
  gpu.func @reduce(%x: i32) -> i32 {
    %least = gpu.subgroup_reduce minui %x uniform : (i32) -> i32
    %product = gpu.subgroup_reduce mul %least uniform : (i32) -> i32
    gpu.return %product : i32
  }
}

// -----
// PASSES: nvvm-attach-target{module=^new chip=sm_90 ftz=true}
// CHECK: gpu.module @newer [#nvvm.target<chip = "sm_90", flags = {ftz}>]
// CHECK: gpu.module @older {
gpu.module @newer {}
gpu.module @older {}
