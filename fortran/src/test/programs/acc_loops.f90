! The shapes of OpenACC loops: collapsed, tiled, strided, empty, sequential and unstructured.
program acc_loops
  implicit none
  integer, parameter :: n = 300
  integer :: i, j, k, m, grid(n, n), line(n * n), cube(20, 30, 40)
  integer(8) :: wide, total
  grid = 0
  !$acc parallel loop collapse(2) num_gangs(4) vector_length(32)
  do j = 1, n
    do i = n, 1, -3
      grid(i, j) = i + 2 * j
    end do
  end do
  !$acc parallel loop tile(8, *)
  do j = 2, n, 2
    do i = 1, n
      grid(i, j) = grid(i, j) + 1
    end do
  end do
  print *, sum(grid), grid(n, n), grid(1, 1)
  !$acc kernels loop independent collapse(3)
  do k = 1, 40
    do j = 30, 1, -1
      do i = 1, 20
        cube(i, j, k) = i * j - k
      end do
    end do
  end do
  print *, sum(cube)

  line = 1
  !$acc parallel loop seq
  do i = 2, n * n
    line(i) = line(i - 1) + 1
  end do
  !$acc kernels loop
  do i = 2, n * n
    line(i) = mod(line(i - 1) + line(i), 1000)
  end do
  !$acc parallel loop auto
  do i = n * n - 1, 1, -1
    line(i) = mod(line(i + 1) + line(i), 1000)
  end do
  print *, sum(line)
  m = 0
  total = 7
  !$acc parallel loop reduction(+:total)
  do i = 1, m
    total = total + 1
  end do
  !$acc parallel loop reduction(+:total)
  do wide = 5000000000_8, 1, -1000000
    total = total + wide
  end do
  print *, total

  !$acc parallel loop
  do j = 1, n
    if (mod(j, 7) == 0) cycle
    do i = 1, n
      if (grid(i, j) > 400) exit
    end do
    select case (mod(j, 3))
    case (0)
      line(j) = i
    case default
      line(j) = -i
    end select
  end do
  print *, sum(line(1:n))
  !$acc parallel loop
  do concurrent (i = 1:n, j = 1:n)
    grid(i, j) = i - 2 * j
  end do
  print *, sum(grid)
  !$acc parallel loop
  do j = 1, 3
    print *, j
  end do
end program
