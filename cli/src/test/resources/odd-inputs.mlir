// Valid or nearly valid programs at the edge of what an op or a pass expects.

func.func @padOverflows(%v: tensor<3xf32>, %e: f32) {
  // expected-error @below {{overflows}}
  %p = tensor.pad %v low[9223372036854775807] high[1] {
  ^bb0(%i: index):
    tensor.yield %e : f32
  } : tensor<3xf32> to tensor<6xf32>
  return
}

// -----

func.func @concatOverflows(%v: tensor<9223372036854775807xi1>) {
  // expected-error @below {{overflows}}
  %c = tensor.concat dim(0) %v, %v : (tensor<9223372036854775807xi1>, tensor<9223372036854775807xi1>) -> tensor<4xi1>
  return
}

// -----

func.func @stepsBack() {
  // expected-error @below {{must be positive}}
  affine.parallel (%i) = (0) to (4) step (-1) {
  }
  return
}

// -----
// PASSES: canonicalize

// CHECK: memref.realloc
func.func @reallocIsNoPlainFree(%m: memref<4xf32>) -> memref<8xf32> {
  %copy = bufferization.clone %m : memref<4xf32> to memref<4xf32>
  %more = memref.realloc %copy : memref<4xf32> to memref<8xf32>
  return %more : memref<8xf32>
}

// -----

// CHECK: default: ^bb1(%arg0, %arg1 : i32, i32)
// CHECK: 1: ^bb1(%arg1, %arg1 : i32, i32)
// CHECK: 2: ^bb2
// CHECK: 3: ^bb1(%arg1, %arg0 : i32, i32)
func.func @edgesGrowTogether(%x: i32, %y: i32) -> (i32, i32) {
  cf.switch %x : i32, [default: ^a, 1: ^b, 2: ^other(%x : i32), 3: ^c]
^a:
  cf.br ^end(%x, %y : i32, i32)
^b:
  cf.br ^end(%y, %y : i32, i32)
^c:
  cf.br ^end(%y, %x : i32, i32)
^end(%r: i32, %s: i32):
  return %r, %s : i32, i32
^other(%unused: i32):
  return %y, %y : i32, i32
}

// -----
// PASSES: expand-realloc

// CHECK-NOT: memref.copy
// CHECK: memref.reinterpret_cast
func.func @shrinksToNothing(%m: memref<?xf32>) -> memref<0xf32> {
  %r = memref.realloc %m : memref<?xf32> to memref<0xf32>
  return %r : memref<0xf32>
}

// -----
// PASSES: linalg-block-pack-matmul{block-factors=2,2,2 mnk-padded-multiples=4,4,4}

// CHECK-NOT: linalg.pack
// CHECK: linalg.matmul
func.func @emptyProduct(%a: tensor<4x4xf32>, %b: tensor<4x0xf32>) -> tensor<4x0xf32> {
  %c = linalg.matmul ins(%a, %b : tensor<4x4xf32>, tensor<4x0xf32>) outs(%b : tensor<4x0xf32>) -> tensor<4x0xf32>
  return %c : tensor<4x0xf32>
}

// -----
// PASSES: one-shot-bufferize

// CHECK: memref.collapse_shape {{.*}} memref<1xf32
func.func @collapsesToAScalar(%t: tensor<?xf32>) -> tensor<f32> {
  %s = tensor.collapse_shape %t [] : tensor<?xf32> into tensor<f32>
  return %s : tensor<f32>
}

// -----
// PASSES: convert-to-llvm

// CHECK: complex.add
func.func @tinyParts(%z: complex<f8E5M2>) -> complex<f8E5M2> {
  %s = complex.add %z, %z : complex<f8E5M2>
  return %s : complex<f8E5M2>
}

// -----

// CHECK: linalg.map { "odd.a b" }
func.func @payloadNeedsQuotes(%t: tensor<4xf32>) -> tensor<4xf32> {
  %m = linalg.map { "odd.a b" } ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>)
  return %m : tensor<4xf32>
}

// -----

// CHECK: arith.constant {{.*}} memref<2xf32>
// CHECK: constant @takesATensor
func.func private @takesATensor(tensor<f32>)
%m = arith.constant dense<1.0> : memref<2xf32>
%f = func.constant @takesATensor : (tensor<f32>) -> ()

// -----
// PASSES: cse

// CHECK: d0 + d1 * -9223372036854775808
"odd.op"() {map = affine_map<(d0, d1) -> (d0 + d1 * -9223372036854775808)>} : () -> ()

// -----

// CHECK: vector.print
// CHECK-NEXT: arith.constant
func.func @printsOnlyANewline() -> i32 {
  vector.print punctuation <newline>
  %one = arith.constant 1 : i32
  return %one : i32
}
