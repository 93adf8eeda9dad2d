#all = affine_map<(i, j) -> (i, j)>

func.func @layer(%x: tensor<?x8xf32>, %w: tensor<8x8xf32>, %bias: tensor<8xf32>) -> tensor<?x8xf32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %rows = tensor.dim %x, %c0 : tensor<?x8xf32>
  %empty = tensor.empty(%rows) : tensor<?x8xf32>
  %start = linalg.broadcast ins(%bias : tensor<8xf32>) outs(%empty : tensor<?x8xf32>) dimensions = [0]
  %turned = linalg.transpose ins(%w : tensor<8x8xf32>) outs(%w : tensor<8x8xf32>) permutation = [1, 0]
  %product = linalg.matmul ins(%x, %turned : tensor<?x8xf32>, tensor<8x8xf32>) outs(%start : tensor<?x8xf32>) -> tensor<?x8xf32>
  %sum = linalg.add ins(%product, %x : tensor<?x8xf32>, tensor<?x8xf32>) outs(%empty : tensor<?x8xf32>) -> tensor<?x8xf32>
  %relu = linalg.generic {indexing_maps = [#all, #all], iterator_types = ["parallel", "parallel"]}
      ins(%sum : tensor<?x8xf32>) outs(%empty : tensor<?x8xf32>) {
  ^bb0(%in: f32, %out: f32):
    %positive = arith.maximumf %in, %zero : f32
    linalg.yield %positive : f32
  } -> tensor<?x8xf32>
  %shares = linalg.softmax dimension(1) ins(%relu : tensor<?x8xf32>) outs(%empty : tensor<?x8xf32>) -> tensor<?x8xf32>
  return %shares : tensor<?x8xf32>
}

func.func @filter(%image: memref<1x9x2xf32>, %filter: memref<3x2x4xf32>, %out: memref<1x4x4xf32>, %total: memref<f32>) {
  %zero = arith.constant 0.0 : f32
  linalg.fill ins(%zero : f32) outs(%out : memref<1x4x4xf32>)
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>}
      ins(%image, %filter : memref<1x9x2xf32>, memref<3x2x4xf32>) outs(%out : memref<1x4x4xf32>)
  linalg.reduce { arith.addf } ins(%out : memref<1x4x4xf32>) outs(%total : memref<f32>) dimensions = [0, 1, 2]
  return
}
