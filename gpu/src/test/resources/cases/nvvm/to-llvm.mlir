// PASSES: convert-nvvm-to-llvm
// CHECK: llvm.inline_asm {{.*}} "@$2 mbarrier.init.shared.b64 [$0], $1;", "r,r,b"
// CHECK: nvvm.mbarrier.init %arg0, %arg1 :
llvm.func @guarded(%barrier: !llvm.ptr<3>, %count: i32, %first: i1) {
  nvvm.mbarrier.init %barrier, %count, predicate = %first : !llvm.ptr<3>, i32, i1
  nvvm.mbarrier.init %barrier, %count : !llvm.ptr<3>, i32
  llvm.return
}

// -----
// Each operand meets its constraint, and only later ops see the new value.
// CHECK: llvm.fneg %arg0
// CHECK: %[[NEW:.*]] = llvm.inline_asm {{.*}} "@$3 cvt.rn.f32.s32 $0, $1;", "=f,r,0,b" %arg1, %arg0, %arg2
// CHECK: llvm.return %[[NEW]]
llvm.func @update(%x: f32, %n: i32, %wanted: i1) -> f32 {
  %before = llvm.fneg %x : f32
  nvvm.inline_ptx "cvt.rn.f32.s32 {$rw0}, {$r0};" ro(%n : i32) rw(%x : f32), predicate = %wanted
  llvm.return %x : f32
}

// -----
// PASSES: convert-to-llvm
// CHECK: m64n8k32.s32.u8.s8 {$0, $1, $2, $3}, $8, $9, p;{{.*}}"=r,=r,=r,=r,0,1,2,3,l,l,n"
!sums = !llvm.struct<(i32, i32, i32, i32)>
func.func @product(%a: i64, %b: i64, %sums: !sums) -> !sums {
  %0 = nvvm.wgmma.mma_async %a, %b, %sums, #nvvm.shape<m = 64, n = 8, k = 32>, D [<s32>, <one>], A [<u8>, <one>, <row>], B [<s8>, <one>, <col>] : !sums -> !sums
  return %0 : !sums
}

// -----
// PASSES: builtin.module(gpu.module(convert-to-llvm{dynamic=true}))
// CHECK: gpu.module @targeted
// CHECK: nvvm.barrier0
// CHECK: gpu.module @plain
// CHECK: gpu.barrier
gpu.module @targeted [#nvvm.target] {
  gpu.func @wait() kernel {
    gpu.barrier
    gpu.return
  }
}
gpu.module @plain {
  gpu.func @wait() kernel {
    gpu.barrier
    gpu.return
  }
}
