llvm.mlir.global internal constant @text("ok\00")
llvm.func @leaf(%x: i64 {llvm.noundef}) -> i64 {
  llvm.return %x : i64
}
llvm.func @low(%p: !llvm.ptr, %n: i64, %f: f32) -> f32 {
  %one = llvm.mlir.constant(1 : i64) : i64
  %none = llvm.mlir.poison : !llvm.struct<(ptr, array<1 x i64>)>
  %view = llvm.insertvalue %p, %none[0] : !llvm.struct<(ptr, array<1 x i64>)>
  %base = llvm.extractvalue %view[0] : !llvm.struct<(ptr, array<1 x i64>)>
  %slot = llvm.alloca %one x !llvm.struct<"pair", (i64, f32)> {alignment = 8 : i64} : (i64) -> !llvm.ptr
  llvm.store %n, %slot : i64, !llvm.ptr
  %count = llvm.load %slot : !llvm.ptr -> i64
  %next = llvm.add %count, %one overflow<nsw> : i64
  %at = llvm.call @leaf(%next) : (i64) -> i64
  %place = llvm.getelementptr inbounds %base[%at] : (!llvm.ptr, i64) -> !llvm.ptr, f32
  %root = llvm.intr.sqrt(%f) {fastmathFlags = #llvm.fastmath<fast>} : (f32) -> f32
  llvm.store %root, %place : f32, !llvm.ptr
  %less = llvm.icmp "slt" %at, %n : i64
  llvm.cond_br %less, ^end(%f : f32), ^end(%root : f32)
^end(%r: f32):
  llvm.return %r : f32
}
