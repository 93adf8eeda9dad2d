// CHECK: @warps
// CHECK: nvvm.read.ptx.sreg.tid.x range <i32, 0, 64> : i32
// CHECK: nvvm.shfl.sync down
// CHECK: nvvm.barrier #nvvm.reduction<popc>
llvm.func @warps(%x: i32, %c: i1) {
  %0 = nvvm.read.ptx.sreg.tid.x range <i32, 0, 64> : i32
  %1 = nvvm.shfl.sync down %x, %x, %x, %x {return_value_and_is_valid} : i32 -> !llvm.struct<(i32, i1)>
  %2 = nvvm.vote.sync ballot %x, %c -> i32
  %3 = nvvm.redux.sync umax %x, %x : i32 -> i32
  %4 = nvvm.barrier #nvvm.reduction<popc> %x -> i32
  %5 = nvvm.prmt #nvvm.permute_mode<rc8> %x, %x : i32
  llvm.return
}

// -----
// The types of the elements are left out where the registers imply them.
// CHECK: nvvm.mma.sync A[%arg0, %arg0] B[%arg0] C[%arg1, %arg1, %arg1, %arg1] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape
// CHECK: multiplicandAPtxType = #nvvm.mma_type<bf16>
!sums = !llvm.struct<(f32, f32, f32, f32)>
llvm.func @products(%h: vector<2xf16>, %f: f32, %w: i32) {
  %0 = nvvm.mma.sync A[%h, %h] B[%h] C[%f, %f, %f, %f] {layoutA = #nvvm.mma_layout<row>, layoutB = #nvvm.mma_layout<col>, shape = #nvvm.shape<m = 16, n = 8, k = 8>} : (vector<2xf16>, vector<2xf16>, f32) -> !sums
  %1 = nvvm.mma.sp.sync A[%w, %w] B[%w, %w] C[%f, %f, %f, %f] sparseMetadata[%w] selector[%w] {multiplicandAPtxType = #nvvm.mma_type<bf16>, multiplicandBPtxType = #nvvm.mma_type<bf16>, shape = #nvvm.shape<m = 16, n = 8, k = 16>} : (i32, i32, f32) -> !sums
  llvm.return
}

// -----
// CHECK: nvvm.cp.async.bulk.tensor.global.shared.cta %arg0, %arg1, box[%arg2, %arg2] : !llvm.ptr, <3>
llvm.func @asynchronous(%map: !llvm.ptr, %shared: !llvm.ptr<3>, %i: i32, %tensor: !llvm.ptr<6>) {
  nvvm.cp.async.bulk.tensor.global.shared.cta %map, %shared, box[%i, %i] : !llvm.ptr, !llvm.ptr<3>
  %0 = nvvm.mbarrier.arrive %shared, %i {relaxed = true} : !llvm.ptr<3> -> i64
  %1 = nvvm.tcgen05.ld %tensor {shape = #nvvm.tcgen05_ldst_shape<shape_16x128b>} : vector<4xi32>
  nvvm.fence.proxy {kind = #nvvm.proxy_kind<async.shared>, space = #nvvm.shared_space<cta>}
  llvm.return
}
