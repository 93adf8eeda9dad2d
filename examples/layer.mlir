// A dense layer, relu(x w + bias), for any sizes.
func.func @layer(%x: tensor<?x?xf32>, %w: tensor<?x?xf32>, %bias: tensor<?xf32>) -> tensor<?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %rows = tensor.dim %x, %c0 : tensor<?x?xf32>
  %columns = tensor.dim %w, %c1 : tensor<?x?xf32>
  %empty = tensor.empty(%rows, %columns) : tensor<?x?xf32>
  %biases = linalg.broadcast ins(%bias : tensor<?xf32>) outs(%empty : tensor<?x?xf32>) dimensions = [0]
  %sums = linalg.matmul ins(%x, %w : tensor<?x?xf32>, tensor<?x?xf32>) outs(%biases : tensor<?x?xf32>) -> tensor<?x?xf32>
  %y = linalg.map ins(%sums : tensor<?x?xf32>) outs(%empty : tensor<?x?xf32>) (%sum: f32, %unused: f32) {
    %relu = arith.maximumf %sum, %zero : f32
    linalg.yield %relu : f32
  }
  return %y : tensor<?x?xf32>
}
