// PASSES: convert-arith-to-llvm
// CHECK: llvm.add %{{.*}} overflow<nsw> : i64
// CHECK: llvm.fcmp "olt" %arg1, %arg1 {fastmathFlags = #llvm.fastmath<nnan>}
// CHECK: llvm.trunc %{{.*}} : i64 to i8
// CHECK: llvm.intr.experimental.constrained.fptrunc %arg1 upward ignore
// CHECK: llvm.sdiv
// CHECK: llvm.intr.uadd.with.overflow
// CHECK: llvm.sext %{{.*}} : i8 to i16
// CHECK: llvm.lshr
// CHECK-NOT: arith.
func.func @flags(%i: index, %x: f32, %n: i8) {
  %0 = arith.addi %i, %i overflow<nsw> : index
  %1 = arith.cmpf olt, %x, %x fastmath<nnan> : f32
  %2 = arith.index_cast %0 : index to i8
  %3 = arith.truncf %x upward : f32 to f16
  %4 = arith.ceildivsi %2, %n : i8
  %5:2 = arith.addui_extended %2, %n : i8, i1
  %6:2 = arith.mulsi_extended %2, %n : i8
  return
}
// -----
// CHECK: llvm.fneg %{{.*}} : vector<3xf32>
// CHECK: llvm.insertvalue %{{.*}}[0]
// CHECK: llvm.fneg %{{.*}} : vector<3xf32>
// CHECK: llvm.insertvalue %{{.*}}[1]
func.func @rows(%v: vector<2x3xf32>) -> vector<2x3xf32> {
  %0 = arith.negf %v : vector<2x3xf32>
  return %0 : vector<2x3xf32>
}
// -----
// UNCHANGED
func.func @beyond_llvm(%t: tensor<2xf32>, %x: f8E5M2) -> (tensor<2xf32>, f8E5M2) {
  %0 = arith.addf %t, %t : tensor<2xf32>
  %1 = arith.addf %x, %x : f8E5M2
  return %0, %1 : tensor<2xf32>, f8E5M2
}
// -----
// PASSES: convert-index-to-llvm{index-bitwidth=32},convert-ub-to-llvm{index-bitwidth=32}
// CHECK: llvm.mlir.constant(32 : i32)
// CHECK: llvm.udiv
// CHECK: llvm.sext %{{.*}} : i32 to i64
// CHECK: llvm.mlir.poison : i32
// CHECK: llvm.unreachable
func.func @narrow(%i: index) {
  %0 = index.sizeof
  %1 = index.ceildivu %i, %0
  %2 = index.casts %1 : index to i64
  %3 = ub.poison : index
  ub.unreachable
}
// -----
// PASSES: convert-math-to-llvm{approximate-log1p=false}
// CHECK: llvm.intr.sqrt
// CHECK: llvm.fdiv
// CHECK: bit = 516
// CHECK: math.log1p
// CHECK: math.erf
func.func @math(%x: f32) {
  %0 = math.rsqrt %x : f32
  %1 = math.isinf %x : f32
  %2 = math.log1p %x : f32
  %3 = math.erf %x : f32
  return
}
// -----
// PASSES: convert-math-to-libm
// CHECK: func.func private @erff(f32) -> f32
// CHECK: arith.extf
// CHECK: call @erff
// CHECK: vector.insert
// CHECK: call @erff
// CHECK: math.ctpop
func.func @libm(%x: vector<2xf16>, %n: i32) {
  %0 = math.erf %x : vector<2xf16>
  %1 = math.ctpop %n : i32
  return
}
// -----
// expected-note @+1 {{it is here}}
func.func private @erf(i32)
func.func @clash(%x: f64) {
  // expected-error @+1 {{another symbol of that name}}
  %0 = math.erf %x : f64
  return
}
// -----
// PASSES: convert-complex-to-llvm{complex-range=improved}
// CHECK: llvm.intr.copysign
// CHECK: llvm.extractvalue
// CHECK: arith.negf
// CHECK: complex.exp
func.func @complex(%z: complex<f32>, %w: complex<f32>) {
  %0 = complex.div %z, %w : complex<f32>
  %1 = complex.re %0 : complex<f32>
  %2 = arith.negf %1 : f32
  %3 = complex.exp %0 : complex<f32>
  return
}
// -----
// PASSES: convert-to-llvm
// CHECK: llvm.call @printOpen
// CHECK: llvm.sext
// CHECK: llvm.call @printComma
// CHECK: llvm.call @printClose
// CHECK: llvm.call @printNewline
// CHECK: llvm.call @printString
// CHECK-NOT: vector.print
func.func @print(%v: vector<2xi8>) {
  vector.print %v : vector<2xi8>
  vector.print str "done"
  return
}
// -----
// CHECK: llvm.load %{{.*}} {alignment = 4 : i64} : !llvm.ptr -> vector<4xf32>
// CHECK: llvm.extractelement
// CHECK: vector.extract
func.func @lanes(%m: memref<8xf32>, %i: index, %rows: vector<2x2xf32>) {
  %0 = vector.load %m[%i] : memref<8xf32>, vector<4xf32>
  %1 = vector.extract %0[%i] : f32 from vector<4xf32>
  %2 = vector.extract %rows[%i] : vector<2xf32> from vector<2x2xf32>
  return
}
// -----
// PASSES: convert-to-llvm{filter-dialects=scf}
// expected-error @+1 {{filter-dialects names 'scf'}}
module {}
