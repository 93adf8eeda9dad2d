// PASSES: mem2reg
#x = #llvm.di_local_variable<scope = #llvm.di_file<"a.c" in "">, name = "x">
llvm.func @merge(%c: i1, %a: i32, %n: i32) -> i32 {
  %slot = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  llvm.intr.lifetime.start %slot : !llvm.ptr
  llvm.intr.dbg.declare #x = %slot : !llvm.ptr
  llvm.cond_br %c, ^set, ^end
^set:
  llvm.store %a, %slot : i32, !llvm.ptr
  llvm.br ^end
^end:
  %0 = llvm.load %slot : !llvm.ptr -> i32
  llvm.return %0 : i32
}
// CHECK: #di_file = #llvm.di_file<"a.c" in "">
// CHECK: #di_local_variable = #llvm.di_local_variable<scope = #di_file, name = "x">
// CHECK: llvm.func @merge(%arg0: i1, %arg1: i32, %arg2: i32) -> i32 {
// CHECK-NEXT: %0 = llvm.mlir.undef : i32
// CHECK-NEXT: llvm.cond_br %arg0, ^bb1, ^bb2(%0 : i32)
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: llvm.intr.dbg.value #di_local_variable = %arg1 : i32
// CHECK-NEXT: llvm.br ^bb2(%arg1 : i32)
// CHECK-NEXT: ^bb2(%1: i32):
// CHECK-NEXT: llvm.intr.dbg.value #di_local_variable = %1 : i32
// CHECK-NEXT: llvm.return %1 : i32
// CHECK-NEXT: }

// -----

llvm.func @a_narrow_store_keeps_the_rest(%c: i1, %a: i32, %b: i8, %n: i32) -> f16 {
  %slot = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  llvm.cond_br %c, ^set, ^end
^set:
  llvm.store %a, %slot : i32, !llvm.ptr
  llvm.br ^end
^end:
  llvm.store %b, %slot : i8, !llvm.ptr
  %0 = llvm.load %slot : !llvm.ptr -> f16
  llvm.return %0 : f16
}
// CHECK: llvm.func @a_narrow_store_keeps_the_rest(%arg0: i1, %arg1: i32, %arg2: i8, %arg3: i32) -> f16 {
// CHECK-NEXT: %0 = llvm.mlir.undef : i32
// CHECK-NEXT: llvm.cond_br %arg0, ^bb1, ^bb2(%0 : i32)
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: llvm.br ^bb2(%arg1 : i32)
// CHECK-NEXT: ^bb2(%1: i32):
// CHECK-NEXT: %2 = llvm.zext %arg2 : i8 to i32
// CHECK-NEXT: %3 = llvm.mlir.constant(-256 : i32) : i32
// CHECK-NEXT: %4 = llvm.and %1, %3 : i32
// CHECK-NEXT: %5 = llvm.or %4, %2 : i32
// CHECK-NEXT: %6 = llvm.trunc %5 : i32 to i16
// CHECK-NEXT: %7 = llvm.bitcast %6 : i16 to f16
// CHECK-NEXT: llvm.return %7 : f16
// CHECK-NEXT: }

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  llvm.func @the_first_byte_is_the_highest(%a: i32, %n: i32) -> i8 {
    %slot = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
    llvm.store %a, %slot : i32, !llvm.ptr
    %0 = llvm.load %slot : !llvm.ptr -> i8
    llvm.return %0 : i8
  }
}
// CHECK: module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
// CHECK-NEXT: llvm.func @the_first_byte_is_the_highest(%arg0: i32, %arg1: i32) -> i8 {
// CHECK-NEXT: %0 = llvm.mlir.constant(24 : i32) : i32
// CHECK-NEXT: %1 = llvm.lshr %arg0, %0 : i32
// CHECK-NEXT: %2 = llvm.trunc %1 : i32 to i8
// CHECK-NEXT: llvm.return %2 : i8
// CHECK-NEXT: }

// -----

llvm.func @fill_and_copy(%p: !llvm.ptr, %n: i32) {
  %byte = llvm.mlir.constant(1 : i8) : i8
  %slot = llvm.alloca %n x i24 : (i32) -> !llvm.ptr
  "llvm.intr.memset.inline"(%slot, %byte) <{isVolatile = false, len = 3 : i64}> : (!llvm.ptr, i8) -> ()
  "llvm.intr.memcpy.inline"(%p, %slot) <{isVolatile = false, len = 3 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
// CHECK: llvm.func @fill_and_copy(%arg0: !llvm.ptr, %arg1: i32) {
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i8) : i8
// CHECK-NEXT: %1 = llvm.mlir.constant(65793 : i24) : i24
// CHECK-NEXT: llvm.store %1, %arg0 {alignment = 1 : i64} : i24, !llvm.ptr
// CHECK-NEXT: llvm.return
// CHECK-NEXT: }

// -----

// UNCHANGED
llvm.func @slots_that_stay(%p: !llvm.ptr, %n: i32) {
  %escaping = llvm.alloca %n x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %escaping, %p : !llvm.ptr, !llvm.ptr
  %volatile = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  llvm.store volatile %n, %volatile : i32, !llvm.ptr
  %narrow = llvm.alloca %n x i1 : (i32) -> !llvm.ptr
  %0 = llvm.load %narrow : !llvm.ptr -> i8
  llvm.return
}

// -----

// PASSES: sroa
llvm.func @fields(%p: !llvm.ptr) -> i8 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(i8, i32, f32)> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%slot, %p) <{isVolatile = false, len = 12 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  %0 = llvm.getelementptr %slot[6] : (!llvm.ptr) -> !llvm.ptr, i8
  %1 = llvm.load %0 : !llvm.ptr -> i8
  llvm.return %1 : i8
}
// CHECK: llvm.func @fields(%arg0: !llvm.ptr) -> i8 {
// CHECK-NEXT: %0 = llvm.mlir.constant(1 : i32) : i32
// CHECK-NEXT: %1 = llvm.alloca %0 x i32 : (i32) -> !llvm.ptr
// CHECK-NEXT: %2 = llvm.getelementptr %arg0[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, i32, f32)>
// CHECK-NEXT: "llvm.intr.memcpy.inline"(%1, %2) <{isVolatile = false, len = 4 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
// CHECK-NEXT: %3 = llvm.getelementptr %1[2] : (!llvm.ptr) -> !llvm.ptr, i8
// CHECK-NEXT: %4 = llvm.load %3 : !llvm.ptr -> i8
// CHECK-NEXT: llvm.return %4 : i8
// CHECK-NEXT: }

// -----

// UNCHANGED
llvm.func @aggregates_that_stay(%i: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %straddled = llvm.alloca %one x !llvm.array<2 x i16> : (i32) -> !llvm.ptr
  llvm.store %i, %straddled : i32, !llvm.ptr
  %indexed = llvm.alloca %one x !llvm.array<2 x i32> : (i32) -> !llvm.ptr
  %0 = llvm.getelementptr %indexed[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x i32>
  llvm.store %i, %0 : i32, !llvm.ptr
  %endless = llvm.alloca %one x !llvm.struct<"s", (i32, struct<"s">)> : (i32) -> !llvm.ptr
  llvm.store %i, %endless : i32, !llvm.ptr
  llvm.return
}

// -----

// A copy assumes only the alignment that it states.
// PASSES: mem2reg
// CHECK: llvm.load %arg0 {alignment = 4 : i64} : !llvm.ptr -> vector<4xf32>
// CHECK: llvm.store %{{.*}}, %arg1 : vector<4xf32>, !llvm.ptr
llvm.func @loosely_aligned(%from: !llvm.ptr, %to: !llvm.ptr, %n: i32) {
  %slot = llvm.alloca %n x vector<4xf32> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%slot, %from) <{arg_attrs = [{}, {llvm.align = 4 : i64}], isVolatile = false, len = 16 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memcpy.inline"(%to, %slot) <{arg_attrs = [{llvm.align = 16 : i64}, {}], isVolatile = false, len = 16 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// -----

// The padding of a struct may be another member of a union.
// PASSES: sroa,mem2reg
// UNCHANGED
llvm.func @copied_padding(%from: !llvm.ptr, %to: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %between = llvm.alloca %one x !llvm.struct<(i8, i32)> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%between, %from) <{isVolatile = false, len = 8 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memcpy.inline"(%to, %between) <{isVolatile = false, len = 8 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  %after = llvm.alloca %one x !llvm.array<1 x struct<(i32, i8)>> : (i32) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%after, %from) <{isVolatile = false, len = 8 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memcpy.inline"(%to, %after) <{isVolatile = false, len = 8 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  %bit = llvm.alloca %one x i1 : (i32) -> !llvm.ptr
  "llvm.intr.memcpy.inline"(%bit, %from) <{isVolatile = false, len = 1 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  "llvm.intr.memcpy.inline"(%to, %bit) <{isVolatile = false, len = 1 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
