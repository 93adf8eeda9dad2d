// x (1 + erf(x / sqrt 2)) / 2 on a 1024x1024 matrix, f32.
// It prints the best time in seconds, and a checksum.
// Upstream runs it only after a pipeline that expands math.erf into a polynomial.
// group: tensor

func.func private @rtclock() -> f64

func.func @kernel(%x: tensor<1024x1024xf32>) -> tensor<1024x1024xf32> {
  %empty = tensor.empty() : tensor<1024x1024xf32>
  %out = linalg.generic {
      indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>],
      iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<1024x1024xf32>) outs(%empty : tensor<1024x1024xf32>) {
  ^bb0(%in0: f32, %acc: f32):
    %half = arith.constant 0.5 : f32
    %one = arith.constant 1.0 : f32
    %root = arith.constant 0.70710678 : f32
    %scaled = arith.mulf %in0, %root : f32
    %erf = math.erf %scaled : f32
    %gate = arith.addf %erf, %one : f32
    %halved = arith.mulf %in0, %half : f32
    %v = arith.mulf %halved, %gate : f32
    linalg.yield %v : f32
  } -> tensor<1024x1024xf32>
  return %out : tensor<1024x1024xf32>
}

// Values from -4 to 4.
func.func private @input(%seed: index) -> tensor<1024x1024xf32> {
  %empty = tensor.empty() : tensor<1024x1024xf32>
  %filled = linalg.generic {
      indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>],
      iterator_types = ["parallel", "parallel"]}
      outs(%empty : tensor<1024x1024xf32>) {
  ^bb0(%acc: f32):
    %i0 = linalg.index 0 : index
    %i1 = linalg.index 1 : index
    %n1 = arith.constant 1024 : index
    %row1 = arith.muli %i0, %n1 : index
    %pos1 = arith.addi %row1, %i1 : index
    %prime = arith.constant 8009 : index
    %scale = arith.constant 1.0e-03 : f32
    %four = arith.constant 4.0 : f32
    %mixed = arith.muli %pos1, %seed : index
    %rest = arith.remui %mixed, %prime : index
    %whole = arith.index_cast %rest : index to i32
    %real = arith.sitofp %whole : i32 to f32
    %scaled = arith.mulf %real, %scale : f32
    %v = arith.subf %scaled, %four : f32
    linalg.yield %v : f32
  } -> tensor<1024x1024xf32>
  return %filled : tensor<1024x1024xf32>
}

// The sum of |x + 1| * (1 + position mod 16).
func.func private @checksum(%out: tensor<1024x1024xf32>) -> f64 {
  %zero = arith.constant dense<0.0> : tensor<f64>
  %sum = linalg.generic {
      indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> ()>],
      iterator_types = ["reduction", "reduction"]}
      ins(%out : tensor<1024x1024xf32>) outs(%zero : tensor<f64>) {
  ^bb0(%in: f32, %acc: f64):
    %i0 = linalg.index 0 : index
    %i1 = linalg.index 1 : index
    %n1 = arith.constant 1024 : index
    %row1 = arith.muli %i0, %n1 : index
    %pos1 = arith.addi %row1, %i1 : index
    %mask = arith.constant 15 : i32
    %one = arith.constant 1.0 : f64
    %narrow = arith.index_cast %pos1 : index to i32
    %phase = arith.andi %narrow, %mask : i32
    %real = arith.sitofp %phase : i32 to f64
    %weight = arith.addf %real, %one : f64
    %x = arith.extf %in : f32 to f64
    %moved = arith.addf %x, %one : f64
    %size = math.absf %moved : f64
    %term = arith.mulf %size, %weight : f64
    %next = arith.addf %acc, %term : f64
    linalg.yield %next : f64
  } -> tensor<f64>
  %total = tensor.extract %sum[] : tensor<f64>
  return %total : f64
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %reps = arith.constant 40 : index
  %repsF = arith.constant 40.0 : f64
  %zero = arith.constant 0.0 : f64
  %never = arith.constant 1.0e+30 : f64
  %seed0 = arith.constant 3571 : index
  %x = func.call @input(%seed0) : (index) -> tensor<1024x1024xf32>
  %res:2 = scf.for %rep = %c0 to %reps step %c1 iter_args(%best = %never, %total = %zero) -> (f64, f64) {
    %t0 = func.call @rtclock() : () -> f64
    %out = func.call @kernel(%x) : (tensor<1024x1024xf32>) -> tensor<1024x1024xf32>
    %t1 = func.call @rtclock() : () -> f64
    %dt = arith.subf %t1, %t0 : f64
    %nextBest = arith.minimumf %best, %dt : f64
    %sum = func.call @checksum(%out) : (tensor<1024x1024xf32>) -> f64
    %nextTotal = arith.addf %total, %sum : f64
    scf.yield %nextBest, %nextTotal : f64, f64
  }
  %mean = arith.divf %res#1, %repsF : f64
  vector.print %res#0 : f64
  vector.print %mean : f64
  return
}
