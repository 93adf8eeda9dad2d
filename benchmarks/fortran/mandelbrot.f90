! A heavy OpenACC loop: the area of the Mandelbrot set on a grid. Prints the sum, and the seconds of the fastest of five runs.
program mandelbrot
  implicit none
  integer, parameter :: n = 1200, limit = 500
  integer :: i, j, k, run
  integer(8) :: total, start, finish, rate, best
  real(8) :: x, y, t
  best = huge(best)
  do run = 1, 5
    total = 0
    call system_clock(start, rate)
    !$acc parallel loop reduction(+:total)
    do j = 1, n
      do i = 1, n
        x = 0
        y = 0
        do k = 1, limit
          t = x * x - y * y + (3d0 * i / n - 2)
          y = 2 * x * y + (3d0 * j / n - 1.5d0)
          x = t
          if (x * x + y * y > 4) exit
        end do
        total = total + k
      end do
    end do
    call system_clock(finish)
    best = min(best, finish - start)
  end do
  print '(i0,f8.3)', total, real(best, 8) / rate
end program
