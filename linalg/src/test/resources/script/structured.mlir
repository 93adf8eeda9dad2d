// PASSES: transform-interpreter,test-transform-dialect-erase-schedule

// A sum is padded with zeros.
// CHECK: tensor<4x6xf32> to tensor<4x8xf32>
// CHECK: bufferization.materialize_in_destination
!op = !transform.any_op
func.func @f(%a: tensor<4x6xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%c : tensor<4xf32>) dimensions = [1] (%x: f32, %sum: f32) {
    %next = arith.addf %x, %sum : f32
    linalg.yield %next : f32
  }
  return %r : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.reduce"]} in %root : (!op) -> !op
    transform.structured.pad %op pad_to_multiple_of [4] {padding_dimensions = [1]} : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// A maximum is not.
!op = !transform.any_op
func.func @f(%a: tensor<4x6xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%c : tensor<4xf32>) dimensions = [1] (%x: f32, %sum: f32) {
    %next = arith.maximumf %x, %sum : f32
    linalg.yield %next : f32
  }
  return %r : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.reduce"]} in %root : (!op) -> !op
    // expected-error @below {{may change its result}}
    transform.structured.pad %op pad_to_multiple_of [4] {padding_dimensions = [1]} : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// A padded loop needs a bound.
!op = !transform.any_op
func.func @f(%a: tensor<?x6xf32>, %b: tensor<6x8xf32>, %c: tensor<?x8xf32>) -> tensor<?x8xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x6xf32>, tensor<6x8xf32>) outs(%c : tensor<?x8xf32>) -> tensor<?x8xf32>
  return %r : tensor<?x8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    // expected-error @below {{no static bound}}
    transform.structured.pad %op pad_to_multiple_of [4] {padding_dimensions = [0]} : (!op) -> (!op, !op, !op)
    transform.yield
  }
}

// -----

// A sum is packed with zeros.
// CHECK: padding_value
!op = !transform.any_op
func.func @f(%a: tensor<4x6xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%c : tensor<4xf32>) dimensions = [1] (%x: f32, %sum: f32) {
    %next = arith.addf %x, %sum : f32
    linalg.yield %next : f32
  }
  return %r : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.reduce"]} in %root : (!op) -> !op
    transform.structured.pack %op packed_sizes = [0, 4] : (!op) -> !op
    transform.yield
  }
}

// -----

// A product is not.
!op = !transform.any_op
func.func @f(%a: tensor<4x6xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%c : tensor<4xf32>) dimensions = [1] (%x: f32, %sum: f32) {
    %next = arith.mulf %x, %sum : f32
    linalg.yield %next : f32
  }
  return %r : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.reduce"]} in %root : (!op) -> !op
    // expected-error @below {{may change its result}}
    transform.structured.pack %op packed_sizes = [0, 4] : (!op) -> !op
    transform.yield
  }
}

// -----

// Partial maxima start from minus infinity.
// CHECK: arith.constant 0xFF800000
// CHECK: -> tensor<3x4xf32>
!op = !transform.any_op
func.func @f(%a: tensor<4x6xf32>, %c: tensor<4xf32>) -> tensor<4xf32> {
  %r = linalg.reduce ins(%a : tensor<4x6xf32>) outs(%c : tensor<4xf32>) dimensions = [1] (%x: f32, %sum: f32) {
    %next = arith.maximumf %x, %sum : f32
    linalg.yield %next : f32
  }
  return %r : tensor<4xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.reduce"]} in %root : (!op) -> !op
    transform.structured.split_reduction %op {split_factor = 3} : (!op) -> (!op, !op, !op, !op)
    transform.yield
  }
}

// -----

// The factor must divide the range.
!op = !transform.any_op
func.func @f(%a: tensor<4x6xf32>, %b: tensor<6x8xf32>, %c: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x6xf32>, tensor<6x8xf32>) outs(%c : tensor<4x8xf32>) -> tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    // expected-error @below {{divide a static range}}
    transform.structured.split_reduction %op {split_factor = 4} : (!op) -> (!op, !op, !op, !op)
    transform.yield
  }
}

// -----

// A window of several taps each way keeps its rank.
!op = !transform.any_op
func.func @f(%a: tensor<4x4xf32>, %b: tensor<2x2xf32>, %c: tensor<3x3xf32>) -> tensor<3x3xf32> {
  %r = linalg.conv_2d ins(%a, %b : tensor<4x4xf32>, tensor<2x2xf32>) outs(%c : tensor<3x3xf32>) -> tensor<3x3xf32>
  return %r : tensor<3x3xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.conv_2d"]} in %root : (!op) -> !op
    // expected-error @below {{one position and one tap}}
    transform.structured.decompose %op : (!op) -> !op
    transform.yield
  }
}

// -----

// Only convolutions have windows to copy.
!op = !transform.any_op
func.func @f(%a: tensor<4x6xf32>, %b: tensor<6x8xf32>, %c: tensor<4x8xf32>) -> tensor<4x8xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<4x6xf32>, tensor<6x8xf32>) outs(%c : tensor<4x8xf32>) -> tensor<4x8xf32>
  return %r : tensor<4x8xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    // expected-error @below {{has a matrix form}}
    transform.structured.convert_conv2d_to_img2col %op : (!op) -> (!op, !op)
    transform.yield
  }
}

// -----

!op = !transform.any_op
func.func @f(%a: tensor<4x6xf32>, %b: tensor<4x6xf32>) -> tensor<4x6xf32> {
  %r = linalg.copy ins(%a : tensor<4x6xf32>) outs(%b : tensor<4x6xf32>) -> tensor<4x6xf32>
  return %r : tensor<4x6xf32>
}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %op = transform.structured.match ops{["linalg.copy"]} in %root : (!op) -> !op
    // expected-error @below {{'transpose_paddings' is not supported}}
    transform.structured.pad %op {padding_dimensions = [1], transpose_paddings = [[1, 0]]} : (!op) -> (!op, !op, !op)
    transform.yield
  }
}
