// PASSES: canonicalize
llvm.func @integers() -> i64 {
  %a = llvm.mlir.constant(3 : i8) : i8
  %b = llvm.mlir.constant(6 : i8) : i8
  %0 = llvm.shl %a, %b : i8
  %1 = llvm.or %0, %a : i8
  %2 = llvm.zext %1 : i8 to i64
  llvm.return %2 : i64
}
// CHECK: llvm.func @integers() -> i64 {
// CHECK-NEXT: %0 = llvm.mlir.constant(195 : i64) : i64
// CHECK-NEXT: llvm.return %0 : i64
// CHECK-NEXT: }

// -----

// UNCHANGED
llvm.func @shift_past_the_width() -> i8 {
  %a = llvm.mlir.constant(8 : i8) : i8
  %0 = llvm.shl %a, %a : i8
  llvm.return %0 : i8
}

// -----

llvm.func @slot_is_not_null(%n: i32) -> i1 {
  %null = llvm.mlir.zero : !llvm.ptr
  %slot = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  %0 = llvm.icmp "ne" %null, %slot : !llvm.ptr
  %1 = llvm.icmp "eq" %n, %n : i32
  %2 = llvm.or %0, %1 : i1
  llvm.return %2 : i1
}
// CHECK: llvm.func @slot_is_not_null(%arg0: i32) -> i1 {
// CHECK-NEXT: %0 = llvm.mlir.constant(true) : i1
// CHECK-NEXT: llvm.return %0 : i1
// CHECK-NEXT: }

// -----

// UNCHANGED
llvm.func @null_is_an_address_in_other_spaces(%n: i32) -> i1 {
  %null = llvm.mlir.zero : !llvm.ptr<5>
  %slot = llvm.alloca %n x i8 : (i32) -> !llvm.ptr<5>
  %0 = llvm.icmp "ne" %slot, %null : !llvm.ptr<5>
  llvm.return %0 : i1
}

// -----

llvm.func @casts(%x: i32) -> vector<2xi16> {
  %0 = llvm.bitcast %x : i32 to f32
  %1 = llvm.bitcast %0 : f32 to i32
  %2 = llvm.bitcast %1 : i32 to f32
  %3 = llvm.bitcast %2 : f32 to vector<2xi16>
  llvm.return %3 : vector<2xi16>
}
// CHECK: llvm.func @casts(%arg0: i32) -> vector<2xi16> {
// CHECK-NEXT: %0 = llvm.bitcast %arg0 : i32 to vector<2xi16>
// CHECK-NEXT: llvm.return %0 : vector<2xi16>
// CHECK-NEXT: }

// -----

llvm.func @offsets(%p: !llvm.ptr) -> !llvm.ptr {
  %zero = llvm.mlir.constant(0 : i64) : i64
  %two = llvm.mlir.constant(2 : i64) : i64
  %far = llvm.mlir.constant(4294967296 : i64) : i64
  %0 = llvm.getelementptr %p[%zero] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  %1 = llvm.getelementptr %0[%far, %two] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<4 x i8>
  llvm.return %1 : !llvm.ptr
}
// CHECK: llvm.func @offsets(%arg0: !llvm.ptr) -> !llvm.ptr {
// CHECK-NEXT: %0 = llvm.mlir.constant(4294967296 : i64) : i64
// CHECK-NEXT: %1 = llvm.getelementptr %arg0[%0, 2] : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.array<4 x i8>
// CHECK-NEXT: llvm.return %1 : !llvm.ptr
// CHECK-NEXT: }

// -----

llvm.func @members(%s: !llvm.struct<(i32, i32)>, %x: i32) -> i32 {
  %0 = llvm.insertvalue %x, %s[0] : !llvm.struct<(i32, i32)>
  %1 = llvm.extractvalue %0[0] : !llvm.struct<(i32, i32)>
  %2 = llvm.extractvalue %0[1] : !llvm.struct<(i32, i32)>
  %3 = llvm.mlir.constant(dense<[4, 5]> : tensor<2xi32>) : !llvm.array<2 x i32>
  %4 = llvm.extractvalue %3[1] : !llvm.array<2 x i32>
  %5 = llvm.intr.fshl(%1, %2, %4) : (i32, i32, i32) -> i32
  llvm.return %5 : i32
}
// CHECK: llvm.func @members(%arg0: !llvm.struct<(i32, i32)>, %arg1: i32) -> i32 {
// CHECK-NEXT: %0 = llvm.mlir.constant(5 : i32) : i32
// CHECK-NEXT: %1 = llvm.extractvalue %arg0[1] : !llvm.struct<(i32, i32)>
// CHECK-NEXT: %2 = llvm.intr.fshl(%arg1, %1, %0) : (i32, i32, i32) -> i32
// CHECK-NEXT: llvm.return %2 : i32
// CHECK-NEXT: }

// -----

// UNCHANGED
llvm.func @member_written_in_part(%s: !llvm.array<2 x array<2 x i32>>, %x: i32) -> !llvm.array<2 x i32> {
  %0 = llvm.insertvalue %x, %s[0, 1] : !llvm.array<2 x array<2 x i32>>
  %1 = llvm.extractvalue %0[0] : !llvm.array<2 x array<2 x i32>>
  llvm.return %1 : !llvm.array<2 x i32>
}

// -----

llvm.func @only_unobservable_ops_go(%p: !llvm.ptr) {
  %0 = llvm.load %p : !llvm.ptr -> i8
  %1 = llvm.load volatile %p : !llvm.ptr -> i16
  llvm.inline_asm "nop", "" : () -> ()
  llvm.inline_asm "", "~{memory}" : () -> ()
  llvm.return
}
// CHECK: llvm.func @only_unobservable_ops_go(%arg0: !llvm.ptr) {
// CHECK-NEXT: %0 = llvm.load volatile %arg0 : !llvm.ptr -> i16
// CHECK-NEXT: llvm.inline_asm "", "~{memory}"  : () -> ()
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }

// -----

// PASSES: loop-invariant-code-motion
func.func @a_remainder_can_trap(%n: index, %a: i32, %b: i32) {
  %three = llvm.mlir.constant(3 : i32) : i32
  affine.for %i = 0 to %n {
    %0 = llvm.srem %a, %b : i32
    %1 = llvm.sdiv %a, %three : i32
    "my.use"(%0, %1) : (i32, i32) -> ()
  }
  return
}
// CHECK: func.func @a_remainder_can_trap(%arg0: index, %arg1: i32, %arg2: i32) {
// CHECK-NEXT: %0 = llvm.mlir.constant(3 : i32) : i32
// CHECK-NEXT: %1 = llvm.sdiv %arg1, %0 : i32
// CHECK-NEXT: affine.for %arg3 = 0 to %arg0 {
// CHECK-NEXT: %2 = llvm.srem %arg1, %arg2 : i32
// CHECK-NEXT: "my.use"(%2, %1) : (i32, i32) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return
// CHECK-NEXT: }
